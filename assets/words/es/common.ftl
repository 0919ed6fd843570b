### This translation is model-written. It addresses the viewer as «tú».
###
### Glossary: score puntuación, ruler regla, cut corte, boundary frontera, bias sesgo, weight peso,
### label etiqueta, mistake error, right acierto, update actualización, pass pasada (or época),
### dot product producto escalar, entry componente, length longitud, shadow sombra, gap hueco,
### band franja, margin margen, bound cota, lift elevar, flip reflejar, sheet lámina, wall pared,
### floor suelo, ceiling techo, step function escalón, output salida, cost costo, loss pérdida,
### spread dispersión, feature característica, contour curva de nivel, ringed marcado.
###
### A class's name takes no article or adjective. One half is 1/2, as the decimal sign is regional.

-pass = pasada
-passes = pasadas
-a-pass = una pasada
-capital-pass = Pasada

numbered-class = clase { $name }
other-classes = no { $name }
spam-class = spam
not-spam-class = no spam
legend-with-label = { $name } ({ -label } = { $label })
legend-sample = se muestran { $drawn } de { $total } filas

flat-ruler = puntuación
flat-count = aciertos: { $right } de { $rows }

score-word = puntuación
origin-word = origen

column-petal-length = largo del pétalo
column-petal-width = ancho del pétalo
column-sepal-length = largo del sépalo
column-sepal-width = ancho del sépalo
column-bill-length = largo del pico
column-bill-depth = alto del pico
column-flipper-length = largo de la aleta
column-body-mass = masa corporal
with-unit = { $name } ({ $unit })
not-to-scale = (no a escala)
raw-axis = { $name }
standardised-axis = { $name } (estand.)
raw-component = componente principal { $number }
standardised-component = componente principal { $number } (datos estandarizados)

score-name = puntuación
predict-negative = predice { $negative }
predict-positive = predice { $positive }
mistake-count = errores: { $wrong }

-prediction = { -label }̂

run-keep =
    { $noun ->
        [point] Este punto tiene puntuación { $score } y está en su lado, así que nada cambia.
        [mail] Este correo puntúa { $score } y está en su lado, así que nada cambia.
       *[example] Este ejemplo puntúa { $score } y está en su lado, así que nada cambia.
    }
    .action =
        { $noun ->
            [point] Comprueba el siguiente punto.
            [mail] Puntúa el siguiente correo.
           *[example] Puntúa el siguiente ejemplo.
        }
run-keep-error = Puntúa { $score }, luego { -prediction } = { $prediction }. Esa es su etiqueta, así que nada cambia.
    .action = { run-keep.action }
run-keep-tie = Puntúa { $score }, pero la desigualdad estricta deja pasar el empate: nada cambia.
    .action = Comprueba el siguiente punto.
run-updates =
    { $updates ->
        [one] En total, { $updates } actualización.
       *[other] En total, { $updates } actualizaciones.
    }
    .action = Recorre los datos, { -pass } tras { -pass }, y actualiza en cada error.
run-leaps = En total, { $updates } actualizaciones.
    .action = Actualiza en cada error: cada vez más rápido, y luego a saltos.
run-updates-unfinished =
    { $updates ->
        [one] Tras { $updates } actualización, el aprendizaje aún no ha terminado.
       *[other] Tras { $updates } actualizaciones, el aprendizaje aún no ha terminado.
    }
    .action = { run-updates.action }
run-leaps-unfinished = { run-updates-unfinished }
    .action = { run-leaps.action }
run-check = La { -pass } { $passes } no actualiza nada, así que el aprendizaje termina.
    .action =
        { $noun ->
            [point] Haz { -a-pass } completa: comprueba cada punto con los mismos pesos.
            [mail] Puntúa el resto, y luego todos otra vez. Cada vuelta es { -a-pass }.
           *[example] Puntúa el resto, y luego todos otra vez. Cada vuelta es { -a-pass }.
        }
run-converged =
    { $noun ->
        [point]
            { $updates ->
                [one] Tras { $updates } actualización, la frontera deja cada punto en su lado.
               *[other] Tras { $updates } actualizaciones, la frontera deja cada punto en su lado.
            }
        [mail]
            { $updates ->
                [one] Tras { $updates } actualización, los pesos aciertan todos los correos.
               *[other] Tras { $updates } actualizaciones, los pesos aciertan todos los correos.
            }
       *[example]
            { $updates ->
                [one] Tras { $updates } actualización, los pesos aciertan todos los ejemplos.
               *[other] Tras { $updates } actualizaciones, los pesos aciertan todos los ejemplos.
            }
    }
    .action = Mira lo que ha aprendido.
run-converged-tied =
    { $updates ->
        [one] Tras { $updates } actualización no hay errores: la puntuación 0 predice { -prediction } = { $tie_label }.
       *[other] Tras { $updates } actualizaciones no hay errores: la puntuación 0 predice { -prediction } = { $tie_label }.
    }
    .action = { run-converged.action }
run-stuck = Se atasca sin converger: hay { $tied } de { $rows } en 0, y < nunca corrige un empate.
run-out-of-passes =
    { $passes ->
        [one] Llega al límite de { $passes } { -pass }, pero los datos son separables: bastaría seguir.
       *[other] Llega al límite de { $passes } { -passes }, pero los datos son separables: bastaría seguir.
    }
run-out-of-work = Llega al límite de cálculo, pero los datos son separables: bastaría seguir.
run-inseparable =
    { $passes ->
        [one] Detenido tras { $passes } { -pass }: con datos no separables, nunca termina.
       *[other] Detenido tras { $passes } { -passes }: con datos no separables, nunca termina.
    }
run-inseparable-here =
    { $passes ->
        [one] Detenido tras { $passes } { -pass }: los datos no son separables en este plano.
       *[other] Detenido tras { $passes } { -passes }: los datos no son separables en este plano.
    }
run-inseparable-no-bias = Sin sesgo, la frontera pasa por el origen, y así ninguna separa las clases.
run-counters = { -pass } { $passed }, actualizaciones: { $made }

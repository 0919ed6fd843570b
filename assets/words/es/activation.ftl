question = ¿Cómo llega un perceptrón de este punto a una respuesta?
scores = La puntuación de un punto, { -score }, es donde cae en la regla que sigue a { -vector }.
    .action = Primero proyecta cada punto sobre una regla.
bare-scores = Aún sin sesgo, la puntuación de un punto, { -score }, es el lugar donde cae.
    .action = Primero proyecta cada punto sobre la regla que sigue a { -vector }.
level = Pero puede salir cualquier número, y queremos una respuesta: { $low } o 1.
    .action = Pon la regla horizontal y mira las puntuaciones.
identity-graph = La activación más sencilla es la identidad.
    .action = Por eso aplicamos una función { -activation }: la activación.
step-graph = Esta activación es el escalón. Su gráfica salta en la puntuación 0.
    .action = Por eso aplicamos una función { -activation }: la activación.
sigmoid-graph = Esta activación es la sigmoide. Su gráfica es un escalón suave.
    .action = Por eso aplicamos una función { -activation }: la activación.
identity-rise = Devuelve cada puntuación tal cual, así que no decide nada.
    .action = La salida de cada punto es la altura de la gráfica.
step-rise =
    { $ties ->
        [negative] El escalón decide: 1 si la puntuación es mayor que 0, y { $low } si no.
       *[positive] El escalón decide: 1 si la puntuación es 0 o más, y { $low } si no.
    }
    .action = La salida de cada punto es la altura de la gráfica.
sigmoid-rise = La sigmoide indica la certeza: cerca de 1 es «sí», y cerca de 0, «no».
    .action = La salida de cada punto es la altura de la gráfica.
step = { step-rise }
    .action = Para obtener una respuesta, dobla la gráfica en forma de escalón.
step-errs =
    { $wrong_before ->
        [one] El escalón decide, pero se equivoca en { $wrong_before } punto.
       *[other] El escalón decide, pero se equivoca en { $wrong_before } puntos.
    }
    .action = { step.action }
sigmoid = La sigmoide cambia en el mismo lugar, pero cerca de 1/2 dice «no sé».
    .action = El escalón oculta qué casos eran dudosos. Suavízalo.
mends = Ahora cambia en { $middle }, donde la nueva puntuación es 0. Los errores bajan a { $wrong_after }.
    .action = La respuesta cambia donde no debe. El sesgo desplaza la gráfica.
slides = La gráfica se desplaza a { $middle }: { -activation } da la forma, y el sesgo, la posición.
    .action = Para mover la gráfica, suma un número a cada puntuación: el sesgo.
home = La salida de este punto es { $output }, así que el perceptrón responde { $answer }.
    .action = Ahora devuelve los puntos a su lugar.
no-answer = La salida de este punto es { $output }: un número, pero aún no una respuesta.
    .action = Ahora devuelve los puntos a su lugar.

output-axis = salida
score-axis = puntuación { -score }
score-name = puntuación
or-word = o
identity-name = identidad:
step-name = escalón:
sigmoid-name = sigmoide:
if-word = si
else-word = si no,
change-name = cambio de sesgo
bias-value = { -bias } = { $shift }
bias-change = cambio de sesgo = { $shift }
count = errores: { $wrong }
count-change = errores: { $first } → { $wrong }
answer = respuesta: { $name }

step-factor =
    { $factor ->
        [2] 2
       *[other] { "" }
    }{ $step ->
        [1] { "" }
       *[other] { -step }
    }
squared-step-factor =
    { $factor ->
        [2] 4
       *[other] { "" }
    }{ $step ->
        [1] { "" }
       *[other] { -step }²
    }

question =
    { $updates ->
        [one] Termina tras { $updates } actualización. ¿Siempre termina si las clases son separables?
       *[other] Termina tras { $updates } actualizaciones. ¿Siempre termina si las clases son separables?
    }
    .action = Cada error actualiza los pesos. ¿Termina alguna vez el aprendizaje?
question-cut-short =
    { $updates ->
        [one] Se interrumpió tras { $updates } actualización. ¿Habría terminado alguna vez?
       *[other] Se interrumpió tras { $updates } actualizaciones. ¿Habría terminado alguna vez?
    }
    .action = { question.action }
points = Ahora cada punto es una flecha { -lifted }, y todas necesitan puntuación positiva.
    .action = Eleva los puntos a altura 1 y refleja los de { $negative } por el origen.
points-no-bias = { points }
    .action = Sin sesgo no se eleva nada. Solo refleja los puntos de { $negative } por el origen.
flatten = Esta solución, con longitud 1, es { -best }. El algoritmo no la conoce.
    .action = Alguna solución tiene todas las flechas de su lado. Ponla vertical.
gamma = Todas las sombras son positivas. La más corta es { -margin } = { $margin }.
    .action = Proyecta la sombra de cada flecha sobre la recta de { -best }.
radius = Ninguna flecha mide más de { -radius } = { $radius }.
    .action = Ahora busca la flecha más larga.
weights = A mitad del aprendizaje, { -weights } se equivoca en el punto marcado.
    .action = Los pesos que se aprenden también son una flecha, { -weights }. Empieza en 0.
update =
    { $factor ->
        [2] Etiqueta y predicción difieren en 2, así que a { -weights } se le suma { step-factor }{ -lifted }.
       *[other] Eso es una actualización: a { -weights } se le suma { step-factor }{ -lifted }.
    }
    .action = Ante un error, lleva la flecha de ese punto a la punta de { -weights }.
advance = Cada actualización suma al menos { step-factor }{ -margin } a la sombra de { -weights }.
    .action = Como { -best } mide 1, { -best } · { -weights } es la sombra de { -weights }. ¿Cómo cambia?
shadow = Tras { -count } actualizaciones, la sombra mide al menos { step-factor }{ -count }{ -margin }: un suelo que sube.
    .action = Los avances se acumulan, uno tras otro.
mistake = En todo error, { -weights } · { -lifted } ≤ 0, así que { -lifted } es perpendicular a { -weights } o va hacia atrás.
    .action = ¿A qué ritmo puede crecer { -weights }? Mira de frente esa misma actualización.
mistake-with-tolerance = Solo se suma un punto si { -weights } · { -lifted } ≤ { -tolerance }, lo que limita su inclinación hacia { -weights }.
    .action = { mistake.action }
growth = Por Pitágoras, la longitud al cuadrado de { -weights } crece como mucho { squared-step-factor }{ -radius }².
    .action = En el peor caso, { -lifted } mide { -radius } y forma un ángulo recto.
growth-with-tolerance = Así, la longitud al cuadrado de { -weights } crece como mucho { squared-step-factor }{ -radius }² + 2{ step-factor }{ -tolerance }.
    .action = En el peor caso, { -lifted } mide { -radius } y se inclina todo lo posible.
spiral = Cada triángulo suma { squared-step-factor }{ -radius }² a la longitud al cuadrado, y nunca se suma más.
    .action = Supón que siempre ocurre el peor caso. ¿Cuánto llegaría a medir { -weights }?
spiral-with-tolerance = Cada triángulo suma lo mismo a la longitud al cuadrado, y nunca se suma más.
    .action = { spiral.action }
length = La longitud crece como mucho con la raíz de { -count }: un techo que sube despacio.
    .action = Saca la raíz cuadrada. { -weights } no puede llegar más lejos en ninguna dirección.
arrow = Una sombra nunca es más larga que su flecha.
    .action = Compara la longitud de { -weights } con su sombra.
squeeze = La punta de { -weights } queda atrapada entre el suelo y el techo.
    .action = Junta los tres hechos.
bound = Con { -count } = { $too_many }, el suelo supera el techo: no queda lugar para { -weights }.
    .action = ¿Y si las actualizaciones siguieran sin fin?
theorem = El aprendizaje tiene que terminar: { -count } nunca puede pasar de { $bound }.
    .action = Despeja { -count }: divide entre { step-factor }{ -margin } y entre la raíz de { -count }, y eleva al cuadrado.
count =
    { $updates ->
        [one] Terminó tras { $updates } actualización: dentro de la cota, como siempre.
       *[other] Terminó tras { $updates } actualizaciones: dentro de la cota, como siempre.
    }
    .action = Repite el aprendizaje real, entre su suelo y su techo.
count-cut-short =
    { $updates ->
        [one] Se interrumpió tras { $updates } actualización; terminaría dentro de la cota.
       *[other] Se interrumpió tras { $updates } actualizaciones; terminaría dentro de la cota.
    }
    .action = { count.action }

wrong-side = lado incorrecto
floor-name = suelo
ceiling-name = techo
mistake-zone = alcance de un error
counter = actualizaciones: { -count } = { $count }
updates-axis = actualizaciones { -count }

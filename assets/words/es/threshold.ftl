ruler = Empieza con un vector { -vector } y alinea una regla con él.
    .action = ¿Cómo puede un perceptrón distinguir estas dos clases?
scores = Ahora cada punto es solo un número: su puntuación, { -vector } · { -input }.
    .action = Proyecta cada punto sobre la regla y fíjate solo en ella.
cut =
    { $ties ->
        [negative] Una puntuación mayor que { $cut } predice { $positive }.
       *[positive] Una puntuación de { $cut } o más predice { $positive }.
    }
    .action = Corta la regla en dos y asigna cada parte a una clase.
boundary = Todos caen en el corte, así que forman una recta: la frontera.
    .action = De vuelta en el plano, ¿qué lugares puntúan exactamente { $cut }?
sides = La frontera asigna cada lado del plano a una clase.
    .action = Más allá de la frontera, todo lugar puntúa más que el corte.
mistakes =
    { $wrong ->
        [one] Aquí hay { $wrong } error entre los { $rows } puntos.
       *[other] Aquí hay { $wrong } errores entre los { $rows } puntos.
    }
    .action = Un punto en el lado incorrecto es un error.
no-mistakes = Aquí no hay ninguno: los { $rows } puntos están en su lado.
    .action = Un punto en el lado incorrecto sería un error.
move = La frontera se desplaza con el corte, pero nunca gira.
    .action = Mueve el corte y observa los errores.
bias = El número que se suma a cada puntuación es el sesgo: { -bias } = { $bias }.
    .action = De vuelta en la regla, desplaza las puntuaciones hasta dejar el corte en 0.
no-bias = No hay que sumar nada a las puntuaciones: el sesgo, { -bias }, es 0.
    .action = El cero de la regla ya está en el corte.
activation =
    { $ties ->
        [negative] La activación { -activation } es un escalón: 1 si la puntuación es mayor que 0, y { $low_answer } si no.
       *[positive] La activación { -activation } es un escalón: 1 si la puntuación es 0 o más, y { $low_answer } si no.
    }
    .action = Por último, convierte cada puntuación en una respuesta.
parts = Un vector, un sesgo y una activación: eso es todo un perceptrón.
    .action = Entonces, ¿qué hizo falta para distinguir las clases?

output-name = respuesta
vector-does = { -vector } orienta la regla
bias-does = { -bias } sitúa el corte
activation-does = { -activation } da la respuesta

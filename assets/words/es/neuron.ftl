diagram = Multiplica, suma y aplica una curva. Cada paso tiene su imagen.
    .action = ¿Qué hace en realidad la neurona de este diagrama?
weights = Los dos pesos son las componentes de un vector, { -vector } = { $vector }.
    .action = La conexión de cada entrada la multiplica por un número: su peso.
units = En la regla, el paso horizontal vale { $first }, y el vertical, { $second }: los pesos.
    .action = Alinea una regla con { -vector }. Proyecta un paso a la derecha y otro hacia arriba.
inputs = Las dos entradas son las coordenadas de un punto, { -input } = { $point }.
    .action = Ahora dale un punto a la neurona.
multiply = En la regla, los pasos de cada entrada suman su peso por esa entrada.
    .action = Las entradas cuentan los pasos hasta el punto. Proyéctalos sobre la regla.
sum = La suma, { -vector } · { -input } = { $dot_product }, es justo donde cae el punto en la regla.
    .action = Suma los dos productos.
bias = Al desplazarse la regla, la lectura pasa de { $dot_product } a { $score }: la puntuación, { -score }.
    .action = Suma el sesgo, { -bias }, que es igual para todos los puntos y desplaza la regla.
activation = La activación convierte la puntuación, { $score }, en la salida, { $output }.
    .action = Por último, pon la regla horizontal y, encima, una curva: la activación, { -activation }.
move = En toda esta recta la puntuación es 0, y la salida, { $output }: es la frontera.
    .action = Mueve el punto hasta que su puntuación sea 0, y mantenla en 0.
light = Una neurona lee un punto en una regla, y se enciende al pasar la frontera.
    .action = Ahora pinta el plano con la salida: cuanto más alta, más color.

inputs-heading = entradas
weights-heading = pesos
bias-heading = sesgo
sum-heading = suma
score-heading = puntuación
output-heading = salida

neuron = Una neurona da a { -input } una puntuación. Sobre su recta, la puntuación es 0.
    .action = ¿Qué pueden decir de un punto varias neuronas que una sola no puede?
neuron-on-data = { neuron }
    .action = Toma un punto de los datos. ¿Qué pueden decir de él varias neuronas?
layer =
    { $neurons ->
        [2] Dos neuronas, dos rectas, dos puntuaciones por punto: esto es una capa.
        [3] Tres neuronas, tres rectas, tres puntuaciones por punto: esto es una capa.
       *[4] Cuatro neuronas, cuatro rectas, cuatro puntuaciones: esto es una capa.
    }
    .action = Añade más neuronas, cada una con su vector, su sesgo y su recta.
outputs = Cada salida es como una luz, más intensa en el lado sombreado de su neurona.
    .action = La activación, { -activation }, convierte cada puntuación en una salida.
move = Cuando el punto cruza una recta, sube o baja la luz de esa neurona.
    .action = Mueve el punto y observa las luces.
wires = Las conexiones de una neurona llevan su vector, y la flecha pequeña, su sesgo.
    .action = Ahora dibuja la misma capa con nodos y conexiones.
stack = Cada vector es una fila de la matriz { -matrix }. Los sesgos forman una columna, { -bias }.
    .action = Toma los números de las conexiones y ponlos una neurona bajo otra.
product = Cada fila es una neurona: una sola fórmula da todas las salidas a la vez.
    .action = Multiplica una fila por { -input }, suma su sesgo y aplica { -activation }.
rows = Los mismos números, traspuestos: los vectores son las columnas de { -transposed }.
    .action = Al programar, el punto suele escribirse como una fila.
regions =
    { $regions ->
        [1] Toda esta región enciende las mismas luces.
       *[other] Cada región tiene su patrón: juntas, las luces dicen dónde está un punto.
    }
    .action = ¿Qué dicen entonces las salidas? Prueba un punto en cada región.

score-heading = puntuación
output-heading = salida

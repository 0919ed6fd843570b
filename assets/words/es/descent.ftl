guess = Empieza con un tanteo. Cuanto más intenso el color, mayor la certeza.
    .action = ¿Cómo puede una máquina encontrar sola una buena frontera?
cost = Cuanto menor es esa probabilidad, más cuesta el punto.
    .action = A la clase real de este punto le da una probabilidad, { -probability }. Conviértela en un costo.
start = Los costos, más una penalización si { -vector } es largo, forman la pérdida.
    .action = Cada punto tiene un costo. Apílalos todos.
weights = Cada { -vector } da otra frontera y, por tanto, una columna de otra altura.
    .action = Coloca la columna en la punta de { -vector }, y luego gira { -vector }.
surface = La pérdida es un paisaje, y nuestro tanteo, una bola en su ladera.
    .action = Ahora dibuja la pérdida sobre cada { -vector } posible.
slope = La bajada más empinada cruza los anillos de igual pérdida.
    .action = Desde arriba, prueba cada bajada. Cuanto más empinada, más larga su flecha.
level = Aquí el terreno es llano: ninguna dirección baja.
    .action = { slope.action }
steps = Cada paso reduce la pérdida. Esto es el descenso de gradiente.
    .action = Da un paso hacia allí, mueve también { -bias } cuesta abajo y vuelve a mirar.
steps-no-bias = { steps }
    .action = Da un paso hacia allí y vuelve a mirar.
still = Esto es el descenso de gradiente. Aquí ya está en el fondo.
    .action = { steps-no-bias.action }
settle = La bola se detiene en el fondo, donde la pérdida es mínima.
    .action = Sigue bajando paso a paso.
unsettled =
    { $steps ->
        [one] Tras { $steps } paso, la bola aún no se detiene.
       *[other] Tras { $steps } pasos, la bola aún no se detiene.
    }
    .action = { settle.action }
release = Sin penalización, el cuenco se hunde donde { -vector } es largo.
    .action = ¿Para qué sirve la penalización? Quítala.
free = Ya nada frena a { -vector }: su longitud llega a { $free_norm }.
    .action = La bola sigue rodando.
endless = No se detendría nunca: { -vector } crece sin límite.
    .action = { free.action }
found = Con pequeños pasos cuesta abajo se llega a esta frontera: acierta { $right } de { $rows }.
    .action = Vuelve a poner la penalización.

probability-axis = probabilidad { -probability } de la clase real
cost-name = costo
wrong-name = error
unsure-name = duda
right-name = acierto
penalty-name = penalización
loss-name = pérdida
steepest-name = máximo descenso

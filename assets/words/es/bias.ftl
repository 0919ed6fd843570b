scores =
    { $wrong ->
        [one] Con el sesgo { -bias } en { $first_bias }, ese corte comete { $wrong } error.
       *[other] Con el sesgo { -bias } en { $first_bias }, ese corte comete { $wrong } errores.
    }
    .action = Un perceptrón corta donde la puntuación es 0. ¿Y si no es buen lugar?
no-classes = Con el sesgo { -bias } en { $first_bias }, el corte cae aquí.
    .action = { scores.action }
add = El sesgo se suma a su puntuación, y también a todas las demás.
    .action = El corte debe seguir en 0, así que cambia las puntuaciones. Sigue un punto.
points-rise = Todas las puntuaciones suben lo mismo: los puntos se desplazan en bloque.
    .action = Aumenta el sesgo y observa los puntos.
points-fall = Todas las puntuaciones bajan lo mismo: los puntos se desplazan en bloque.
    .action = Reduce el sesgo y observa los puntos.
ruler-rise = Todas las puntuaciones suben lo mismo: la regla retrocede con su corte.
    .action = Aumenta el sesgo y observa la regla.
ruler-fall = Todas las puntuaciones bajan lo mismo: la regla avanza con su corte.
    .action = Reduce el sesgo y observa la regla.
swap = Desplaza los puntos hacia un lado, o la regla y su corte hacia el otro.
    .action = Empieza de nuevo y dibuja el mismo cambio de dos maneras.
agree = Son la misma imagen: cada punto tiene igual puntuación en ambas.
    .action = Ahora alinea las dos.
boundary = En el plano, el corte es la frontera: la recta donde la puntuación es 0.
    .action = Conserva la regla desplazada y devuelve los puntos al plano.
sway = El sesgo coloca la frontera en cualquier lugar de la regla, pero nunca la gira.
    .action = Cambia el sesgo una vez más y observa la frontera.

points-view = mover los puntos
ruler-view = mover la regla

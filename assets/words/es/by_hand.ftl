guess = Empieza a ojo: traza una recta que separe las dos clases.
    .action = ¿Puedes clasificar estos puntos solo con lápiz y regla?
perpendicular = Coloca la regla sobre ella. Aún no tiene marcas.
    .action = Traza por el origen una perpendicular a tu recta.
vector = Sirve cualquier longitud. Mide en horizontal y en vertical: { -vector } = { $vector }.
    .action = Dibuja sobre ella un vector { -vector }, hacia el lado de { $positive }.
score = Ahora cualquier lugar, de coordenadas { -input }₁ y { -input }₂, tiene una puntuación.
    .action = Esos dos números van a una fórmula.
marks = El origen puntúa 0, y la punta, { $tip_score }. Reparte las demás marcas por igual.
    .action = Para graduar la regla, calcula primero la puntuación en la punta de la flecha.
crossing = Las dos coordenadas cambian, pero en toda la recta la puntuación es { $cut }.
    .action = Lee la regla donde la cruza tu recta, y luego recorre esa recta.
bias = Eso suma { $bias } a cada puntuación. Este número es el sesgo, { -bias }.
    .action = Desliza la regla hasta que tu recta puntúe 0.
no-bias = No hay que sumar nada a las puntuaciones: el sesgo, { -bias }, es 0.
    .action = Tu recta ya puntúa 0.
try-positive =
    { $ties ->
        [negative] Puntúa más de 0, así que la fórmula predice { $positive }.
       *[positive] Puntúa 0 o más, así que la fórmula predice { $positive }.
    }
    .action = La fórmula está lista. Pruébala con uno de los puntos.
try-negative =
    { $ties ->
        [negative] Puntúa 0 o menos, así que la fórmula predice { $negative }.
       *[positive] Puntúa menos de 0, así que la fórmula predice { $negative }.
    }
    .action = { try-positive.action }
accuracy = La recta acierta { $right } de los { $rows } puntos: una exactitud de { $accuracy }.
    .action = Haz lo mismo con cada punto y marca los errores.
logistic = Su método, la regresión logística, da { -vector } = { $logistic_vector } y { -bias } = { $logistic_bias }.
    .action = ¿Colocaría mejor la recta una máquina?
better = La máquina lo hace mejor: acierta { $logistic_right }, frente a { $right } a mano.
    .action = Las dos rectas solo discrepan en la franja clara que hay entre ellas.
worse = La máquina lo hace peor: acierta { $logistic_right }, frente a { $right } a mano.
    .action = { better.action }
as-well = Las dos aciertan { $right }: con lápiz y regla sale igual de bien.
    .action = { better.action }
no-line = La regresión logística, un método habitual, no encuentra aquí ninguna recta.
    .action = { logistic.action }

origin-name = origen
by-hand-name = a mano
logistic-name = la máquina

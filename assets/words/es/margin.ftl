question = ¿Cuánto espacio hay entre las clases? ¿Influye en el aprendizaje?
    .action = Una recta puede separar estas dos clases.
slab = La mitad del ancho de la franja es el margen geométrico: { $geometric_margin }.
    .action = Ensancha la recta hasta la franja más ancha que no contenga puntos.
lift = En esta lámina, la puntuación es un solo producto escalar con los pesos.
    .action = También se aprende el sesgo { -bias }, así que eleva cada punto { -input } a altura 1.
plane = Los pesos, con longitud 1, son una flecha { -best } perpendicular al plano.
    .action = Extiende la recta hasta formar un plano que pase por el origen.
reflect = Ahora cada punto es una flecha { -lifted }, del mismo lado del plano que { -best }.
    .action = Refleja los puntos de { $negative } por el origen: su puntuación cambia de signo.
edge = El espacio es ahora el hueco entre el plano y las puntas de las flechas.
    .action = Gira la vista hasta ver el plano de canto.
radius = Se aprende dando pasos por estas flechas, y ninguna mide más de { -radius } = { $radius }.
    .action = Pon { -best } vertical y gira a su alrededor hasta ver de frente la flecha más larga.
shadows = Cada sombra es la puntuación de su flecha, y la más corta mide el espacio.
    .action = ¿Cuánto espacio tienen esos pasos? Proyecta cada flecha sobre { -best }.
gamma = Ningún plano deja más espacio: es el margen tras elevar, { -margin } = { $margin }.
    .action = Inclina el plano hacia cualquier lado, y la sombra más corta se reduce.
margins-close = No, pero casi coinciden si la lámina es casi perpendicular al plano.
    .action = ¿Es { -margin } el margen geométrico? Acércate al punto más próximo.
margins-differ = No: { -margin } va directo al plano, y no a lo largo de la lámina inclinada.
    .action = { margins-close.action }
margins-apart = No: { -margin } va directo al plano. La franja más ancha, en otra recta, daba { $geometric_margin }.
    .action = { margins-close.action }
bound = Su cuadrado acota las actualizaciones: es el teorema de convergencia.
    .action = Compara el paso más largo con el espacio: ¿cuántas veces cabe { -margin } en { -radius }?
closer = Con menos espacio, la cota se dispara: de { $bound } a { $closer_bound }.
    .action = Copia los puntos y, en la copia, acerca las clases.
cost = La cota es el peor caso, pero el espacio importa: de { $updates } a { $closer_updates } actualizaciones.
    .action = Deja que ambos aprendan. Cada línea fina es una frontera que se probó.
cost-no-more = Hubo suerte: menos espacio permite más actualizaciones, pero no las impone.
    .action = { cost.action }
cost-cut-short = El aprendizaje se interrumpió, pero terminaría dentro de la cota.
    .action = { cost.action }

slab-no-bias = { slab }
    .action = Sin sesgo, la recta pasa por el origen. Ensánchala hasta que toque un punto.
lift-no-bias = La puntuación ya es un solo producto escalar: no hace falta elevar los puntos.
    .action = Sin sesgo, solo se aprende { -vector }.
plane-no-bias = Los pesos, con longitud 1, son una flecha { -best } perpendicular a la recta.
    .action = ¿Qué pesos dan esta recta?
reflect-no-bias = Ahora cada punto es una flecha { -lifted }, del mismo lado de la recta que { -best }.
    .action = { reflect.action }
edge-no-bias = El espacio es ahora el hueco entre la recta y las puntas de las flechas.
    .action = ¿Dónde está ahora el espacio?
gamma-no-bias = Ninguna recta por el origen deja más espacio que esta: { -margin } = { $margin }.
    .action = Inclina la recta hacia cualquier lado, y la sombra más corta se reduce.
margins-no-bias = Sí: sin sesgo, ambos son la distancia de este punto a la recta.
    .action = { margins-close.action }

geometric-margin-name = margen geométrico
sheet-name = la lámina
plane-name = el plano
updates-name = actualizaciones
shortest = sombra más corta: { $shadow }
allowed = cota: { $count }
made = actualizaciones: { $count }
made-cut-short = actualizaciones: { $count } o más

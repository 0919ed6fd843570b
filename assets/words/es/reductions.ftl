cloud = Cada punto son dos números. ¿Basta uno solo para distinguir las clases?
distance = Ahora cada punto es un número: un lugar en una recta.
    .action = Prueba con la distancia del punto al origen.
cut =
    { $wrong ->
        [0] El mejor círculo no deja ningún punto en el lado incorrecto.
        [one] Hasta el mejor círculo deja { $wrong } punto en el lado incorrecto.
       *[other] Hasta el mejor círculo deja { $wrong } puntos en el lado incorrecto.
    }
    .action = Desliza un corte por la recta. En el plano, el corte es un círculo.
neighbours =
    { $wrong ->
        [one] Eso solo mide la densidad del lugar. El mejor corte comete { $wrong } error.
       *[other] Eso solo mide la densidad del lugar. El mejor corte comete { $wrong } errores.
    }
    .action = O cuenta sus vecinos: los demás puntos dentro de un círculo.
mean =
    { $wrong ->
        [one] Ahora el corte es recto, pero de inclinación fija: { $wrong } error.
       *[other] Ahora el corte es recto, pero de inclinación fija: { $wrong } errores.
    }
    .action = O toma la media de sus dos números: proyéctalo sobre la diagonal.
largest =
    { $wrong ->
        [one] Ahora el corte es una esquina: { $wrong } error.
       *[other] Ahora el corte es una esquina: { $wrong } errores.
    }
    .action = O quédate solo con el mayor de sus dos números.
smallest =
    { $wrong ->
        [one] La esquina mira hacia el otro lado: { $wrong } error.
       *[other] La esquina mira hacia el otro lado: { $wrong } errores.
    }
    .action = O quédate solo con el menor.
projection =
    { $wrong ->
        [one] Con { -vector } en esta dirección, el mejor corte comete { $wrong } error.
       *[other] Con { -vector } en esta dirección, el mejor corte comete { $wrong } errores.
    }
    .action = O proyéctalo sobre una regla alineada con un vector { -vector } cualquiera.
turn =
    { $wrong ->
        [0] Ahora el corte pasa entre las clases y no comete errores.
        [one] Orientado según los datos, comete { $wrong } error.
       *[other] Orientado según los datos, comete { $wrong } errores.
    }
    .action = Pero, a diferencia de los otros métodos, este se puede girar.
compare = Aquí gana la proyección, que gira según los datos. Por eso la usa el perceptrón.
    .action = Compara el mejor corte de cada método.
compare-not-best = Solo la proyección puede girar según los datos. Por eso la usa el perceptrón.
    .action = { compare.action }

cloud-without-classes = Cada punto son dos números. ¿Cómo reducirlos a uno?
neighbours-without-classes = Los puntos de las zonas densas reciben los números más altos.
    .action = { neighbours.action }
mean-without-classes = La media ordena los puntos a lo largo de la diagonal.
    .action = { mean.action }
largest-without-classes = Cada punto va al lugar de su coordenada mayor.
    .action = { largest.action }
smallest-without-classes = Cada punto va al lugar de su coordenada menor.
    .action = { smallest.action }
projection-without-classes = La proyección ordena los puntos a lo largo de { -vector }.
    .action = { projection.action }
turn-without-classes = Cada dirección da otra vista. Por eso el perceptrón usa la proyección.
    .action = { turn.action }

distance-name = distancia
neighbours-name = vecinos
mean-name = media
largest-name = máximo
smallest-name = mínimo
projection-name = proyección
within = { $n } en un radio de { $radius }
tally = errores: { $wrong }
count =
    { $wrong ->
        [one] { $wrong } error
       *[other] { $wrong } errores
    }

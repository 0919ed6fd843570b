mails = ¿Puede un perceptrón distinguir entre { $positive } y { $negative } por las palabras?
count =
    { $noun ->
        [mail] El correo pasa a ser una columna { -input }: cuántas veces aparece cada palabra.
       *[example] El ejemplo pasa a ser una columna { -input }: cuántas veces aparece cada palabra.
    }
    .action = Necesita números, así que cuenta las palabras marcadas.
table =
    { $noun ->
        [mail] Cada correo es una columna, con una fila por característica.
       *[example] Cada ejemplo es una columna, con una fila por característica.
    }
    .action = ¿Puede un perceptrón aprender a distinguir entre { $positive } y { $negative }?
table-of-words =
    { $noun ->
        [mail] Cada correo es una columna, con una fila por palabra.
       *[example] Cada ejemplo es una columna, con una fila por palabra.
    }
    .action = Haz lo mismo con los demás.
labels = Cada etiqueta { -label } es la respuesta correcta: { $positive_label } para { $positive }, { $negative_label } para { $negative }.
start = Los pesos { -vector } empiezan en 0, igual que todas las puntuaciones.
    .action =
        { $noun ->
            [mail] Da un peso a cada fila y coloca cada correo según su puntuación.
           *[example] Da un peso a cada fila y coloca cada ejemplo según su puntuación.
        }
start-of-words = { start }
    .action =
        { $noun ->
            [mail] Da un peso a cada palabra y coloca cada correo según su puntuación.
           *[example] Da un peso a cada palabra y coloca cada ejemplo según su puntuación.
        }
start-given = Cada peso empieza con el valor dado.
    .action = { start.action }
ones =
    { $noun ->
        [mail] El sesgo { -bias } es el peso de un 1 que tienen todos los correos.
       *[example] El sesgo { -bias } es el peso de un 1 que tienen todos los ejemplos.
    }
test-again =
    { $noun ->
        [mail] El correo { $number } es { $class }, pero puntúa { $score }: otro error.
       *[example] El ejemplo { $number } es { $class }, pero puntúa { $score }: otro error.
    }
    .action = { run-keep.action }
test-low =
    { $noun ->
        [mail] El correo { $number } es { $class }: debería puntuar más de 0, pero puntúa { $score }.
       *[example] El ejemplo { $number } es { $class }: debería puntuar más de 0, pero puntúa { $score }.
    }
    .action = { test-tie.action }
test-high =
    { $noun ->
        [mail] El correo { $number } es { $class }: debería puntuar menos de 0, pero puntúa { $score }.
       *[example] El ejemplo { $number } es { $class }: debería puntuar menos de 0, pero puntúa { $score }.
    }
    .action = { test-tie.action }
weights-positive-negative = «{ $positive_feature }» es lo que más pesa hacia { $positive }, y «{ $negative_feature }», hacia { $negative }.
    .action = { weights-zero.action }
weights-positive = «{ $positive_feature }» es lo que más pesa hacia { $positive }.
    .action = { weights-zero.action }
weights-negative = «{ $negative_feature }» es lo que más pesa hacia { $negative }.
    .action = { weights-zero.action }
weights-zero = Todas las características pesan 0: ninguna favorece a una clase.
    .action = ¿Qué han aprendido los pesos?
classify-positive =
    { $noun ->
        [mail] El correo { $number } puntúa { $score }, más de 0: el perceptrón predice { $positive }.
       *[example] El ejemplo { $number } puntúa { $score }, más de 0: el perceptrón predice { $positive }.
    }
    .action =
        { $noun ->
            [mail] Llega un correo nuevo, sin etiqueta. Puntúalo con los mismos pesos.
           *[example] Llega un ejemplo nuevo, sin etiqueta. Puntúalo con los mismos pesos.
        }
classify-negative =
    { $noun ->
        [mail] El correo { $number } puntúa { $score }, menos de 0: el perceptrón predice { $negative }.
       *[example] El ejemplo { $number } puntúa { $score }, menos de 0: el perceptrón predice { $negative }.
    }
    .action = { classify-positive.action }
classify-tie-positive =
    { $noun ->
        [mail] El correo { $number } puntúa { $score }, un empate: el perceptrón predice { $positive }.
       *[example] El ejemplo { $number } puntúa { $score }, un empate: el perceptrón predice { $positive }.
    }
    .action = { classify-positive.action }
classify-tie-negative =
    { $noun ->
        [mail] El correo { $number } puntúa { $score }, un empate: el perceptrón predice { $negative }.
       *[example] El ejemplo { $number } puntúa { $score }, un empate: el perceptrón predice { $negative }.
    }
    .action = { classify-positive.action }
classify-outweighed = Aquí «{ $negative_feature }» pesa más que «{ $positive_feature }»: con { $score }, pasa por { $negative }.
    .action = Los pesos solo saben lo que les enseñaron { $rows } ejemplos. Prueba con este.

test-tie =
    { $noun ->
        [mail] El correo { $number } puntúa 0: ni un lado ni otro. Eso cuenta como error.
       *[example] El ejemplo { $number } puntúa 0: ni un lado ni otro. Eso cuenta como error.
    }
    .action =
        { $turn ->
            [1] La puntuación suma los pesos, cada uno por su número de la columna.
           *[other] { run-keep.action }
        }
test-close =
    { $noun ->
        [mail] El correo { $number } es { $class }, pero puntúa { $score }: no supera la tolerancia { -tolerance } = { $tolerance }.
       *[example] El ejemplo { $number } es { $class }, pero puntúa { $score }: no supera la tolerancia { -tolerance } = { $tolerance }.
    }
    .action = { test-tie.action }
update-why =
    { $rule ->
        [error] Aquí { -label } − { -prediction } = { $error } y { -step } = { $step }.
       *[agreement]
            { $side ->
                [positive] Su puntuación es demasiado baja.
               *[negative] Su puntuación es demasiado alta.
            }
    }
update-how =
    { $side ->
        [positive]
            { $rate ->
                [1] Suma su columna a los pesos.
               *[other] Suma { $rate } veces su columna a los pesos.
            }
       *[negative]
            { $rate ->
                [1] Resta su columna de los pesos.
               *[other] Resta { $rate } veces su columna de los pesos.
            }
    }
update-again = { update-why } { update-how }
update-positive = Su puntuación sube a { $new_score }. Con los mismos pesos, cambian también las demás.
    .action = { update-again }
update-negative = Con los nuevos pesos, su puntuación baja a { $new_score }.
    .action = { update-again }

test-error =
    { $noun ->
        [mail] El correo { $number } puntúa { $score }, luego { -prediction } = { $prediction }. Pero su etiqueta es { $label }: un error.
       *[example] El ejemplo { $number } puntúa { $score }, luego { -prediction } = { $prediction }. Pero su etiqueta es { $label }: un error.
    }
    .action = { test-tie.action }
keep-error =
    { $noun ->
        [mail] El correo { $number } puntúa { $score }, luego { -prediction } = { $prediction }. Esa es su etiqueta: nada cambia.
       *[example] El ejemplo { $number } puntúa { $score }, luego { -prediction } = { $prediction }. Esa es su etiqueta: nada cambia.
    }
    .action = { test-tie.action }

## The counted words are the data's columns, which are English, so the mails are too.

mail-1 = { $viagra } { $and } bags { $of } gold from { $nigeria }
mail-2 = here are { $the } photos { $of } our trip
mail-3 = get { $viagra } at { $the } lowest price
mail-4 = lunch { $and } a cup { $of } tea today?
mail-5 = write to { $nigeria } { $and } claim { $the } prize
mail-6 = { $the } notes { $and } slides { $of } my talk
mail-7 = order { $viagra } { $and } pills from { $nigeria }
mail-8 = { $the } king { $of } { $viagra } { $and } lots { $of } pills { $and } tons { $of } fun

card-title =
    { $noun ->
        [mail] correo { $number }
       *[example] n.º { $number }
    }
heads-row =
    { $noun ->
        [mail] correo
       *[example] n.º
    }
bias-row = sesgo { -bias }
label-row = etiqueta { -label }
weights-head = pesos { -vector }
score-axis = puntuación
card-with-class = { card-title }: { $class }

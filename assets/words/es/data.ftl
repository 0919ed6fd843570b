table =
    { $thing ->
        [penguins] Cada fila es un pingüino, con dos medidas.
        [iris] Cada fila es una flor, con dos medidas.
       *[other] Cada fila es un ejemplo, con dos medidas.
    }
    .action = ¿Qué esconde esta tabla de números? Dibújala y lo verás.
row =
    { $scale ->
        [standard] La fila es ahora un punto. Al estandarizar, la media queda en el origen.
       *[raw] Los dos números de la fila llevan a un punto.
    }
    .action = Desde el origen, avanza el primer número en horizontal y el segundo en vertical.
points =
    { $rows ->
        [one] Hay { $rows } fila de datos, que es un punto.
       *[other] Cada una de las { $rows } filas de datos es un punto.
    }
    .action = Haz lo mismo con cada fila.
example = Un punto no es más que los números de su fila: este es { -input } = { $point }.
    .action = También funciona al revés: elige un punto y lee los ejes.
classes = Cada punto toma el color y la forma de su clase.
    .action = Una columna más dice a qué clase pertenece cada fila.
picture = La tabla es ahora una imagen: filas parecidas son puntos cercanos.
    .action = Quita la tabla.
class-picture = La imagen muestra lo que la tabla ocultaba: dónde está cada clase.
    .action = { picture.action }
question = Tú puedes intuir su clase a ojo. Un perceptrón solo tiene los números.
    .action = Aquí hay una fila nueva, todavía sin clase.

one-row = una fila
all-rows =
    { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    }
class-column = clase
unknown = ?
which-class = ¿Qué clase?

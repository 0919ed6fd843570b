### This translation is model-written.

table =
    { $thing ->
        [penguins] Jede Zeile ist ein Pinguin mit zwei Messwerten.
        [iris] Jede Zeile ist eine Blüte mit zwei Messwerten.
       *[other] Jede Zeile ist ein Beispiel mit zwei Messwerten.
    }
    .action = Was steckt in dieser Zahlentabelle? Zeichnen wir sie.
row =
    { $scale ->
        [standard] Die Zeile ist nun ein Punkt. Standardisiert liegt der Mittelwert im Ursprung.
       *[raw] Die beiden Zahlen der Zeile führen zu einem Punkt.
    }
    .action = Vom Ursprung gehen wir um die erste Zahl nach rechts, um die zweite nach oben.
points =
    { $rows ->
        [one] Die { $rows } Datenzeile ist ein Punkt.
       *[other] Jede der { $rows } Datenzeilen ist ein Punkt.
    }
    .action = Dasselbe tun wir mit jeder Zeile.
example = Ein Punkt besteht nur aus den Zahlen seiner Zeile. Hier ist { -input } = { $point }.
    .action = Es geht auch umgekehrt: Wir wählen einen Punkt und lesen die Achsen ab.
classes = Jeder Punkt erhält Farbe und Form seiner Klasse.
    .action = Eine weitere Spalte nennt die Klasse jeder Zeile.
picture = Aus der Tabelle ist ein Bild geworden: Ähnliche Zeilen liegen nah beieinander.
    .action = Wir legen die Tabelle weg.
class-picture = Das Bild zeigt, was die Tabelle verbarg: wo jede Klasse liegt.
    .action = { picture.action }
question = Wir können es am Bild erraten. Ein Perzeptron hat nur die Zahlen.
    .action = Hier ist eine neue Zeile, noch ohne Klasse.

one-row = eine Zeile
all-rows =
    { $rows ->
        [one] { $rows } Zeile
       *[other] { $rows } Zeilen
    }
class-column = Klasse
unknown = ?
which-class = Welche Klasse?

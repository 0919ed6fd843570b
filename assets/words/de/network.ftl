### This translation is model-written.

line = Keine Gerade schafft das: Diese ordnet { $line_right } von { $rows } Punkten richtig ein.
    .action = Kann irgendeine Gerade diese beiden Klassen trennen?
separable = Eine Gerade trennt diese Klassen. Doch was macht eine Schicht aus ihnen?
    .action = { line.action }
layer = Der Score jedes Neurons ist 0 auf seiner Geraden und positiv auf der gefärbten Seite.
    .action = Wir nehmen eine Schicht hinzu: zwei Neuronen, die denselben Punkt sehen.
fence = Zwischen den beiden Geraden liegt „{ $positive }“ und sonst nichts.
    .action = Wir wählen zwei Neuronen, eine Schicht. Jedes hat Score 0 auf einer eigenen Geraden.
scores = Die Ebene wird verzerrt, und die Geraden der Neuronen sind nun ihre Achsen.
    .action = Jeder Ort wandert zu seinen zwei Scores: { -score }₁ nach rechts und { -score }₂ nach oben.
straight = Weiterhin { $line_right } von { $rows }. Geraden bleiben dabei gerade, also hilft das nicht.
    .action = Schafft eine Gerade hier mehr?
bend = Das Gitter biegt sich, die ganze Ebene passt in ein Quadrat: die Ausgaben { -hidden }.
    .action = Nun staucht die Sigmoidfunktion { -activation } jeden Score auf Werte zwischen 0 und 1.
cut = Hier ordnet eine Gerade { $right } von { $rows } Punkten richtig ein.
    .action = Noch ein Versuch mit einer Geraden: ein letztes Neuron in der gebogenen Ebene.
all-right = In der gebogenen Ebene ordnet eine Gerade jeden Punkt richtig ein.
    .action = { cut.action }
no-gain = Sie schafft { $right } von { $rows }. Hier war die einfache Gerade mindestens so gut.
    .action = { cut.action }
back = Die Gerade kommt gebogen zurück: Das ist die Grenze des Netzes.
    .action = Wir machen die Schicht rückgängig und nehmen die Gerade mit dem Gitter mit.
back-straight = Die Gerade kehrt als Grenze des Netzes in die Ebene zurück.
    .action = { back.action }
network = Die Ausgabe { -probability } des letzten Neurons ist die Wahrscheinlichkeit für „{ $positive }“.
    .action = Zwei Neuronen biegen die Ebene, ein drittes schneidet sie: Das ist ein Netz.
move = Ein Netz biegt die Ebene und schneidet sie dann gerade. Am Schnitt ist { -probability } = { $output }.
    .action = Wir schieben den Punkt die Grenze entlang und verfolgen ihn im Quadrat.

count = { $count } von { $total } richtig
point-heading = Punkt
scores-heading = Scores
score-heading = Score

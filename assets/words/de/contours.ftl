### This translation is model-written.

question = Wie schnell wird ein Perzeptron abseits seiner Grenze sicher?
scores = Die Höhe dieser Rampe hängt nur vom Score { -score } ab.
    .action = Wir zeichnen an jedem Ort die Wahrscheinlichkeit als Höhe.
stretch = Das Lineal zeigt nun Wahrscheinlichkeiten statt Scores.
    .action = Wir wählen einige Höhen und markieren sie auf dem Lineal.
contours = So entstehen Höhenlinien. Die bei 0,5 ist die Grenze.
    .action = Wir verbinden alle Orte gleicher Höhe.
tint = Die Rampe ist nun eine Karte: gerade Höhenlinien, parallel zur Grenze.
    .action = Wir drücken die Rampe flach und schauen von oben.
probe = Die Wahrscheinlichkeit ändert sich quer zu den Höhenlinien, nie längs.
    .action = Wir bewegen einen Punkt erst quer zu den Höhenlinien, dann an einer entlang.
sharpen = Die Grenze bleibt, doch aus dem Hang wird eine Klippe.
    .action = Nun multiplizieren wir den Vektor { -vector } und den Bias { -bias } mit derselben Zahl.
soften = Die Länge von { -vector } bestimmt also, wie schnell das Perzeptron sicher wird.
    .action = Verkleinern wir beide, wird die Antwort für denselben Punkt unsicherer.

ruler-axis = Score { -score }
output-axis = Wahrscheinlichkeit: { $positive }
output-axis-without-classes = Wahrscheinlichkeit

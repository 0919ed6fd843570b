### This translation is model-written.

step-factor =
    { $factor ->
        [2] 2
       *[other] { "" }
    }{ $step ->
        [1] { "" }
       *[other] { -step }
    }
squared-step-factor =
    { $factor ->
        [2] 4
       *[other] { "" }
    }{ $step ->
        [1] { "" }
       *[other] { -step }²
    }

question =
    { $updates ->
        [one] Hier endet es nach { $updates } Korrektur. Muss es enden, wenn eine Gerade trennt?
       *[other] Hier endet es nach { $updates } Korrekturen. Muss es enden, wenn eine Gerade trennt?
    }
    .action = Bei jedem Fehler werden die Gewichte korrigiert. Endet das Lernen je?
question-cut-short =
    { $updates ->
        [one] Dieser Lauf wurde nach { $updates } Korrektur abgebrochen. Hätte er je geendet?
       *[other] Dieser Lauf wurde nach { $updates } Korrekturen abgebrochen. Hätte er je geendet?
    }
    .action = { question.action }
points = Jeder Punkt ist nun ein Pfeil { -lifted }, und jeder Pfeil braucht einen positiven Score.
    .action = Wir heben die Punkte auf Höhe 1 und spiegeln „{ $negative }“ am Ursprung.
points-no-bias = { points }
    .action = Ohne Bias heben wir nichts an. Wir spiegeln nur „{ $negative }“ am Ursprung.
flatten = Diese Lösung, auf Länge 1 gebracht, ist { -best }. Das Perzeptron kennt sie nicht.
    .action = Es gibt eine Lösung, die alle Pfeile auf ihrer Seite hat. Wir richten sie auf.
gamma = Jeder Schatten ist also positiv. Der kürzeste ist { -margin } = { $margin }.
    .action = Jeder Pfeil wirft einen Schatten auf die Gerade von { -best }.
radius = Kein Pfeil ist länger als { -radius } = { $radius }.
    .action = Nun suchen wir den längsten Pfeil.
weights = Mitten im Lauf ordnet { -weights } den umkreisten Punkt falsch ein.
    .action = Auch die gelernten Gewichte sind ein Pfeil, { -weights }. Er beginnt bei 0.
update =
    { $factor ->
        [2] Label und Vorhersage liegen 2 auseinander: Eine Korrektur addiert { step-factor }{ -lifted } zu { -weights }.
       *[other] Das ist eine Korrektur: Sie addiert { step-factor }{ -lifted } zu { -weights }.
    }
    .action = Bei einem Fehler schieben wir den Pfeil des Punktes an die Spitze von { -weights }.
advance = Jede Korrektur verlängert den Schatten von { -weights } um mindestens { step-factor }{ -margin }.
    .action = Da { -best } die Länge 1 hat, ist { -best } · { -weights } der Schatten von { -weights }. Wie ändert er sich?
shadow = Nach { -count } Korrekturen misst der Schatten mindestens { step-factor }{ -count }{ -margin }: ein steigender Boden.
    .action = Korrektur für Korrektur summieren sich die Zuwächse.
mistake = Bei jedem Fehler gilt { -weights } · { -lifted } ≤ 0: Von { -weights } aus zeigt { -lifted } zur Seite oder zurück.
    .action = Wie schnell kann { -weights } wachsen? Wir betrachten dieselbe Korrektur von vorn.
mistake-with-tolerance = Addiert wird nur bei { -weights } · { -lifted } ≤ { -tolerance }. Das begrenzt die Neigung in Richtung { -weights }.
    .action = { mistake.action }
growth = Nach Pythagoras wächst das Längenquadrat von { -weights } um höchstens { squared-step-factor }{ -radius }².
    .action = Schlimmstenfalls hat { -lifted } die Länge { -radius } und steht im rechten Winkel.
growth-with-tolerance = Das Längenquadrat von { -weights } wächst also um höchstens { squared-step-factor }{ -radius }² + 2{ step-factor }{ -tolerance }.
    .action = Schlimmstenfalls hat { -lifted } die Länge { -radius } und neigt sich so weit wie erlaubt.
spiral = Jedes Dreieck erhöht das Längenquadrat um { squared-step-factor }{ -radius }². Mehr schafft keine Korrektur.
    .action = Wie lang würde { -weights }, wenn jedes Mal der schlimmste Fall einträte?
spiral-with-tolerance = Jedes Dreieck erhöht das Längenquadrat gleich stark. Mehr schafft keine Korrektur.
    .action = { spiral.action }
length = Die Länge wächst also höchstens wie die Wurzel aus { -count }: Die Decke steigt langsam.
    .action = Wir ziehen die Wurzel. Weiter reicht { -weights } in keiner Richtung.
arrow = Ein Schatten ist nie länger als sein Pfeil.
    .action = Wir vergleichen die Länge von { -weights } mit dem Schatten.
squeeze = Die Spitze von { -weights } ist zwischen Boden und Decke gefangen.
    .action = Wir setzen die drei Aussagen zusammen.
bound = Bei { -count } = { $too_many } liegt der Boden über der Decke: Für { -weights } bleibt kein Platz.
    .action = Und wenn die Korrekturen immer weitergingen?
theorem = Das Lernen muss also enden: { -count } wird nie größer als { $bound }.
    .action = Wir lösen nach { -count } auf: durch { step-factor }{ -margin } und die Wurzel aus { -count } teilen, dann quadrieren.
count =
    { $updates ->
        [one] Er endet nach { $updates } Korrektur: innerhalb der Schranke, wie es sein muss.
       *[other] Er endet nach { $updates } Korrekturen: innerhalb der Schranke, wie es sein muss.
    }
    .action = Noch einmal der echte Lauf, zwischen Boden und Decke.
count-cut-short =
    { $updates ->
        [one] Abbruch nach { $updates } Korrektur. Der Lauf würde innerhalb der Schranke enden.
       *[other] Abbruch nach { $updates } Korrekturen. Der Lauf würde innerhalb der Schranke enden.
    }
    .action = { count.action }

wrong-side = falsche Seite
floor-name = Boden
ceiling-name = Decke
mistake-zone = wohin ein Fehler führen kann
counter = Korrekturen: { -count } = { $count }
updates-axis = Korrekturen { -count }

### This translation is model-written.
###
### Glossary. The captions say „wir“.
###
### score: der Score            bias: der Bias              label: das Label
### ruler: das Lineal           cut: der Schnitt            boundary: die Grenze
### shadow: der Schatten        line: die Gerade            plane: die Ebene
### update: die Korrektur       pass: der Durchlauf         mistake: der Fehler
### margin: der Rand            band: der Streifen          room: der Spielraum
### lift: anheben               sheet: das Blatt            flip: spiegeln
### bound: die Schranke         floor: der Boden            ceiling: die Decke
### output: die Ausgabe         step function: die Stufe    layer: die Schicht
### loss: der Verlust           cost: die Kosten            penalty: der Strafterm
### spread: die Streuung        feature: das Merkmal        contour: die Höhenlinie

-pass = Durchlauf
-passes = Durchläufe
-passes-dative = Durchläufen
-a-pass = ein Durchlauf
-capital-pass = Durchlauf

numbered-class = Klasse { $name }
other-classes = nicht { $name }
spam-class = Spam
not-spam-class = kein Spam
legend-with-label = { $name } ({ -label } = { $label })
legend-sample = { $drawn } von { $total } Zeilen gezeigt

flat-ruler = Score
flat-count = { $right } von { $rows } richtig

score-word = Score
origin-word = Ursprung

column-petal-length = Kronblattlänge
column-petal-width = Kronblattbreite
column-sepal-length = Kelchblattlänge
column-sepal-width = Kelchblattbreite
column-bill-length = Schnabellänge
column-bill-depth = Schnabelhöhe
column-flipper-length = Flossenlänge
column-body-mass = Körpermasse
with-unit = { $name } ({ $unit })
not-to-scale = (nicht maßstäblich)
raw-axis = { $name }
standardised-axis = { $name } (standardisiert)
raw-component = Hauptkomponente { $number }
standardised-component = Hauptkomponente { $number } (Daten standardisiert)

score-name = Score
predict-negative = Vorhersage: { $negative }
predict-positive = Vorhersage: { $positive }
mistake-count = Fehler: { $wrong }

-prediction = { -label }̂

run-keep =
    { $noun ->
        [point] Mit Score { $score } liegt der Punkt auf seiner Seite: Nichts ändert sich.
        [mail] Mit Score { $score } liegt die Mail auf ihrer Seite: Nichts ändert sich.
       *[example] Mit Score { $score } liegt das Beispiel auf seiner Seite: Nichts ändert sich.
    }
    .action =
        { $noun ->
            [point] Wir prüfen den nächsten Punkt.
            [mail] Wir prüfen die nächste Mail.
           *[example] Wir prüfen das nächste Beispiel.
        }
run-keep-error = Der Score { $score } ergibt { -prediction } = { $prediction }. Das ist das Label, also ändert sich nichts.
    .action = { run-keep.action }
run-keep-tie = Der Score ist { $score }, doch der strikte Test lässt Gleichheit zu: keine Korrektur.
    .action = Wir prüfen den nächsten Punkt.
run-updates =
    { $updates ->
        [one] Das macht insgesamt { $updates } Korrektur.
       *[other] Das macht insgesamt { $updates } Korrekturen.
    }
    .action = { -capital-pass } für { -pass } prüfen wir die Daten und korrigieren bei jedem Fehler.
run-leaps = Das macht insgesamt { $updates } Korrekturen.
    .action = Wir korrigieren bei jedem Fehler: immer schneller, dann viele auf einmal.
run-updates-unfinished =
    { $updates ->
        [one] Nach { $updates } Korrektur ist das Lernen noch nicht zu Ende.
       *[other] Nach { $updates } Korrekturen ist das Lernen noch immer nicht zu Ende.
    }
    .action = { run-updates.action }
run-leaps-unfinished = { run-updates-unfinished }
    .action = { run-leaps.action }
run-check = { -capital-pass } { $passes } bringt keine Korrektur, also endet das Lernen.
    .action =
        { $noun ->
            [point] Es folgt { -a-pass }: Wir prüfen jeden Punkt mit denselben Gewichten.
            [mail] Wir prüfen den Rest, dann wieder alle Mails. Jede Runde ist { -a-pass }.
           *[example] Wir prüfen den Rest, dann wieder alle Beispiele. Jede Runde ist { -a-pass }.
        }
run-converged =
    Nach { $updates } { $updates ->
        [one] Korrektur
       *[other] Korrekturen
    } { $noun ->
        [point] liegt jeder Punkt auf seiner Seite der Grenze.
        [mail] ordnen die Gewichte jede Mail richtig ein.
       *[example] ordnen die Gewichte jedes Beispiel richtig ein.
    }
    .action = Sehen wir uns an, was gelernt wurde.
run-converged-tied =
    { $updates ->
        [one] Nach { $updates } Korrektur stimmt alles: Der Score 0 ergibt { -prediction } = { $tie_label }.
       *[other] Nach { $updates } Korrekturen stimmt alles: Der Score 0 ergibt { -prediction } = { $tie_label }.
    }
    .action = { run-converged.action }
run-stuck = Stillstand statt Konvergenz: Score 0 bei { $tied } von { $rows }, und < korrigiert das nie.
run-out-of-passes =
    { $passes ->
        [one] Abbruch nach { $passes } { -pass }. Die Daten sind trennbar: Mehr würden reichen.
       *[other] Abbruch nach { $passes } { -passes-dative }. Die Daten sind trennbar: Mehr würden reichen.
    }
run-out-of-work = Abbruch am Rechenlimit. Die Daten sind trennbar: Weiterlernen würde reichen.
run-inseparable =
    { $passes ->
        [one] Abbruch nach { $passes } { -pass }: Die Daten sind nicht trennbar, es endet nie.
       *[other] Abbruch nach { $passes } { -passes-dative }: Die Daten sind nicht trennbar, es endet nie.
    }
run-inseparable-here =
    { $passes ->
        [one] Abbruch nach { $passes } { -pass }: In dieser Ebene sind die Daten nicht trennbar.
       *[other] Abbruch nach { $passes } { -passes-dative }: In dieser Ebene sind die Daten nicht trennbar.
    }
run-inseparable-no-bias = Ohne Bias geht jede Grenze durch den Ursprung, und keine trennt die Klassen.
run-counters = { -pass } { $passed }, Korrekturen: { $made }

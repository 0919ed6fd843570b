### This translation is model-written.

-pass = Epoche
-passes = Epochen
-passes-dative = Epochen
-a-pass = eine Epoche
-capital-pass = Epoche

"""From marks to pixels: the stage, themes, typesetting and the Cairo painter."""

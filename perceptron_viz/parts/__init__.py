"""What scenes are drawn from. A part is made once, and `show` puts its marks on the stage."""

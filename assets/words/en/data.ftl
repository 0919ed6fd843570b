### $point: The point that is the example.
### $thing: The name of the data.
### $scale: Whether its numbers are raw or standard.

## Captions

table =
    { $thing ->
        [penguins] Each row is one penguin, measured in two ways.
        [iris] Each row is one flower, measured in two ways.
       *[other] Each row is one example, measured in two ways.
    }
    .action = What is hidden in this table of numbers? Draw it, and see.
row =
    { $scale ->
        [standard] The row is now a point. Standardising puts the average at the origin.
       *[raw] The row’s two numbers lead to one point.
    }
    .action = From the origin, go across by the first number, and up by the second.
points =
    { $rows ->
        [one] The { $rows } row of data is one point.
       *[other] Each of the { $rows } rows of data is one point.
    }
    .action = Do the same with every row.
example = A point is just its row’s numbers: this one is { -input } = { $point }.
    .action = It works backwards too: pick a point, and read the axes.
classes = Each point takes the colour and shape of its class.
    .action = One more column says which class each row belongs to.
picture = The table has become a picture: similar rows are nearby points.
    .action = Put the table away.
class-picture = The picture shows what the table hid: where each class lies.
    .action = { picture.action }
question = Your eye can guess from the picture. A perceptron has only the numbers.
    .action = Here is a new row, with no class yet.

## Labels

# It points at the lit row of the table.
one-row = one row
all-rows =
    { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    }
class-column = class
# It is written inside the marker of the new point, so it must be one character.
unknown = ?
which-class = Which class?

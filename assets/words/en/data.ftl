### $point: The point that is the example.
### $negatives: How many points are of the negative class.
### $positives: How many points are of the positive class.

## Captions

table = Each row describes one thing, with two numbers.
    .action = How can a table of numbers become a picture?
row = Where the two lines meet, the row becomes a point.
    .action = Read the first number across, and the second number up.
points =
    { $rows ->
        [one] The { $rows } row of data is one point.
       *[other] Each of the { $rows } rows of data is one point.
    }
    .action = Do the same with every row.
example = A point is just its row’s numbers: this one is { -input } = { $point }.
    .action = It works backwards too: pick a point, and read the axes.
classes =
    Colour and shape show the class: { $negatives ->
        [one] { $negatives } is { $negative }
       *[other] { $negatives } are { $negative }
    }, and { $positives ->
        [one] { $positives } is { $positive }
       *[other] { $positives } are { $positive }
    }.
    .action = One more column says which class each row belongs to.
picture = The table has become a picture: similar rows are nearby points.
    .action = Put the table away.
class-picture = The table has become a picture, which shows where each class lies.
    .action = { picture.action }

## Labels

one-row = one row
all-rows =
    { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    }
class-column = class
class-total = { $name }: { $count }

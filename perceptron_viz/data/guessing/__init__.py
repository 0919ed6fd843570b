"""All that is guessed about a table's rows and columns. docs/your-own-data.md tells users the same.

`header`: the header is the row above the data that has words over the columns of numbers, or a
label's name, or numbers that name columns: pandas' 0, 1, 2…, years, or rising whole numbers beside
a word that does not belong in its column. Titles, units, totals and notes are skipped.

`label`: the label is the first of these that applies.
1. The column that the file declares: y, LIBSVM's first, or an ARFF file's class.
2. A text column that holds the value of --positive or --negative.
3. A column named label, class, target or outcome; or y, if it holds two whole numbers.
4. A text column with a few values that recur.
5. A column of two whole numbers, the last for preference.
6. A first or last column of a few small whole numbers that recur.
A numbered column that is nearly always the same, like a pixel, does not beat one of kind 6.
Where several apply, the user is asked, and the likeliest is offered first.

`features`: the features are the other columns of numbers, but for these.
- Dates and IDs that are named so.
- A first column that counts the rows, or holds long codes that say nothing of the other columns,
  so long as two features remain.
- Text with some numbers in it. A stray word or two is a mistake, and is refused.
"""

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>BoardExport</name>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not copied yet: this layout would drop %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board as &amp;PNG…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board as S&amp;VG…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG image</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BoardText</name>
    <message>
        <source>row %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>box %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stands more than once in %2, at %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Booklet</name>
    <message>
        <source>No solution: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solution: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of several solutions: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DiagnosisText</name>
    <message>
        <source>One solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clashing clues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2; with %3 the puzzle has one solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2; with that %2 in %3 the puzzle has one solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2 and %3 is %4; swapped, the puzzle has one solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is blank; with %2 the puzzle has one solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2; without it the puzzle has one solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the row from %1 on moved one cell right, the puzzle has one solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the row from %1 on moved one cell left and ending in %2, the puzzle has one solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the row from %1 on moved one cell left, the puzzle has one solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No single change gives one solution. These clues contradict each other, so at least one is wrong: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adding %1 would make it unique</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Needs no guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wikipedia&apos;s example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A few guesses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AI Escargot, by Arto Inkala</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deep backtracking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arto Inkala, 2012</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MRV beats reading order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From Peter Norvig&apos;s essay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Many solutions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peter Norvig&apos;s hard one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peter Norvig&apos;s impossible one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defeats brute force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wikipedia&apos;s 17 clues</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FileText</name>
    <message>
        <source>no puzzle found from line 1 on: expected 81 cells in a line, or nine rows of nine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 has %2 cells, expected 81</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 has %2 cells, expected 9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the grid at line %1 has %2 row, expected 9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the grid at line %1 has %2 rows, expected 9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 has &quot;%2&quot; where a digit or a blank belongs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty rows or columns hide where the grid at line %1 starts: keep just its 9 by 9 cells, or put 0 in its blanks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the progress at line %1 does not fit a puzzle above it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 holds a code that Lowbit cannot read: export the puzzle as 81 digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 holds a variant (%2), not a classic 9 by 9 Sudoku</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 is not well-formed XML: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 is longer than %2 characters, so reading stopped there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 is nested more than %2 deep, so reading stopped there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the XML item at line %1 is longer than %2 characters, so reading stopped there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pencil marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>titles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the difference between clues and other single digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Program array</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pencil-mark grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sudoku with progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XML</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LogicText</name>
    <message>
        <source>Hidden single</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Naked single</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direct pointing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direct claiming</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direct hidden pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direct hidden triple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pointing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claiming</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Naked pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Naked triple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Naked quad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden triple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden quad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X-wing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finned X-wing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finned swordfish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finned jellyfish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sashimi X-wing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sashimi swordfish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sashimi jellyfish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two-string kite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turbot fish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X-chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XY-wing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XYZ-wing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W-wing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ALS-XZ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unique rectangle 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unique rectangle 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unique rectangle 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unique rectangle 4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BUG+1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XY-chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alternating inference chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nishio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell forcing chains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit forcing chains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dynamic forcing chains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extreme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The puzzle itself has no solution, whatever is entered: one of its clues is wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entries in %1 are wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry in %1 is wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pencil marks in %1 leave out the true digit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The puzzle has several solutions, but none of them has all of these entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at where %1 can go, starting in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>; </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, only one cell can take %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every digit but %1 is ruled out for this cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, %2 must be in the blue cells, so it is nowhere else in %3. That leaves it one place in %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, %2 need the blue cells %3 for themselves. That leaves one place for %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, %2 must be in the blue cells, so it is nowhere else in %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The blue cells %1 can hold only %2, so between them they use those digits up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, %2 fit only the blue cells %3, which so have no room for anything else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, %2 fits only the blue cells. So they supply the %2 of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, either the amber fin %2 holds %3, or the blue cells supply the %3 of %4. A cell there that sees the fin loses either way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whichever digit the amber cell %1 takes, one of the blue cells %2 becomes %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either the amber cell %1 is %3, or it makes one of the blue cells %2 a %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If both amber cells %1 were %2, %3 would have no place for it. So one of them is %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The amber set %1 and the blue set %2 each have one digit to spare. They must share out %3, so each needs all its other digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The amber set %1 and the blue set %2 each have one digit to spare. Only one can hold %3, and the other then needs all its other digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If all four corners of the rectangle came down to %1, the puzzle would have two solutions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without the %1 in the amber cell %2, every cell would have two candidates, and the puzzle could not have just one solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So the amber corner %1 is neither.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So one of the amber corners %1 holds their extra digit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So one of the amber corners %1 holds an extra digit, and makes a naked subset with the other marked cells of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %2 one of the two digits fits only the amber corners %1, so the other digit cannot be there too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the amber cell %1 were %2, the arrows would lead to a contradiction in %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whichever of %1 the amber cell %2 takes, the arrows lead to the same result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whichever amber cell of %1 takes the %2, the arrows lead to the same result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In each of %1, %2 lies at one end of a solid arrow, and a dashed arrow cannot have it at both. So one of the amber cells %3 is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If %1 were not %2, the arrows would lead round to make it %2 after all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If %1 is not %2, the arrows lead to %3 being %4. So at least one of the two holds.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>Could not save %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SearchText</name>
    <message>
        <source>The clues clash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Mend that, and the search can start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every cell is filled. Placements: %1, of which %2 had to be undone. The search stops at its first solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every digit of the first cell has led to dead ends, so nothing is left to try.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A set bit is a digit that is still free. The search picks a cell, ANDs its three masks, and tries the lowest bit. Press F5 to watch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 leads to a dead end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed here, so the search tries %2, the lowest bit left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has only one candidate, so %1 is forced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the first empty cell, and its only candidate is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cell has fewer than its %1 candidates. Guessing %2, the lowest bit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the first empty cell, with %1 candidates. Guessing %2, the lowest bit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That leaves %1 for later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ties with the %1 dashed cells, and comes first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ties with %1, and comes first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The guess %1 led only to dead ends, so it is taken back. Next comes %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was the last digit left to try here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was forced, so there is nothing else to try here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no candidate: the clues around it hold all nine digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no candidate left after %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No guess is left to fall back to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search falls back to guess %1 at %2, to try %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewest candidates (MRV)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 steps</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TreeBuilder</name>
    <message>
        <source>Clues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The puzzle, before any step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 forced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead end: %1 has no candidate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, between guesses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess %1, at step %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is waiting to be tried</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed after %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every digit failed in %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lowbit::Banner</name>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lowbit::BoardModel</name>
    <message>
        <source>clue %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>guess %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>proposed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 taken out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>candidates %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>candidate %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>marked as wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dead end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lowbit::BoardView</name>
    <message>
        <source>Sudoku board</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lowbit::CoachCard</name>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ Solved in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Well done. Puzzle &gt; New Puzzle makes another at any level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stuck?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hint comes in three stages: where to look, which technique, and then the whole step on the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The puzzle is at fault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logic runs out here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ No mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every entry is right, and no true digit is missing from the marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entries fit a solution, but this puzzle has several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>. </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of Lowbit&apos;s techniques applies, and a guess is not a hint. The search can finish it by trial and error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The puzzle has several solutions, so nothing decides the remaining cells.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lowbit::CollectionModel</name>
    <message>
        <source>Unreadable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unrated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unique</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rating</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lowbit::CollectionPanel</name>
    <message>
        <source>Name or number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter by name or number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter by verdict or level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzles of the collection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove Selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume Checking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop Loading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop Checking</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lowbit::CompareView</name>
    <message>
        <source>Comparison of the strategies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 placements in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>over %1 placements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ Solved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lowbit::DigitPad</name>
    <message>
        <source>Type %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the cell blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type %1 (%2 left)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lowbit::Document</name>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Puzzles</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lowbit::EditMode</name>
    <message>
        <source>Repair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift Rest of Row &amp;Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift Rest of Row &amp;Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear &amp;Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Count Solutions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;Undecided Cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop Counting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;Redundant Clues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark each clue that could go and leave one solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Minimise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove clues until every one is needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Typing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lowbit::EditPanel</name>
    <message>
        <source>Title (optional)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type as you read. 0, a dot or Space leaves a blank, and Enter starts the next row. One cell off? Insert and Shift+Delete shift the rest of the row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start with a puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type one straight onto the board, paste one from anywhere, drop a file on this window, or pick an example.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lowbit::EffortLegend</name>
    <message>
        <source>Placements per cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placements per cell so far, on a logarithmic scale</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lowbit::Exporter</name>
    <message>
        <source>Select some puzzles in the list first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This layout would drop %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export Anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Solutions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>solutions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lowbit::Journal</name>
    <message>
        <source>Unsaved work is not protected against a crash.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lowbit::Loader</name>
    <message>
        <source>it is not an ordinary file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is larger than %1 MB; lowbit-cli takes files of any size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its journal is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not open %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lowbit::ManualWindow</name>
    <message>
        <source>Lowbit Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contents</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lowbit::MaskView</name>
    <message>
        <source>Bit masks</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lowbit::Menus</name>
    <message>
        <source>P&amp;lay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;DF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy &amp;As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Collection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export &amp;Selected…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export All S&amp;olutions…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Lowbit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowbit %1, a Sudoku workbench, running on Qt %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Techniques</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lowbit::Opener</name>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzle files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not paste: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pasted puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One record of %1 is unreadable: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 records of %2 are unreadable. The first: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lowbit::PlayMode</name>
    <message>
        <source>&amp;Pencil Marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A&amp;utomatic Marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause &amp;Timer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P switches the pencil; a right click marks too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All &amp;Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Whole Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Apply Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;vious Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Explain This Technique</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How It Works</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch the Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell Me More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time Played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lowbit::Printing</name>
    <message>
        <source>No. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Puzzles:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the first %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those selected (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those listed (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To a pa&amp;ge:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Solutions at the back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lowbit::PuzzleMaker</name>
    <message>
        <source>Rotational</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No symmetry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Level:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Symmetry:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See&amp;d:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same choices and seed give the same puzzle anywhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2, seed %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lowbit::Recovery</name>
    <message>
        <source>Lowbit ended with unsaved work on %1 (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lowbit::Saver</name>
    <message>
        <source>Another program has changed %1 since it was opened. Saving over it would lose those changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As it was opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The changes cannot be written back into the layout of %1 without harming the rest of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Any&amp;way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your work is still here, unsaved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This layout would drop %1. An .sdk file keeps everything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unreadable records would be left out: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lowbit::SearchMode</name>
    <message>
        <source>Search &amp;Tree as PNG…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search &amp;Steps as Text…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such step in that direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play Back&amp;wards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to St&amp;art</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to &amp;End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fas&amp;ter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go to Step…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Dead End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Dead End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Change of This Cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Change of This Cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;ffort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The guesses so far. Click one to go there; click a triangle to see why it failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A heat map of placements per cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both strategies on one clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom Timeline &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom Timeline &amp;Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Whole Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step number:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a step number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Search Tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps exported.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lowbit::SearchPanel</name>
    <message>
        <source>Search tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lowbit::StatusLine</name>
    <message>
        <source>1 clue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 clues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unrated: beyond Lowbit&apos;s logic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (unsaved)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lowbit::StepRangeDialog</name>
    <message>
        <source>Export Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;First step:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Last step:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One step a line, up to %1 of them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lowbit::ThemeSwitch</name>
    <message>
        <source>Follow the &amp;System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lowbit::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth over steps. Drag to scrub, scroll to zoom, Shift+scroll to pan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoomed in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still searching: under 0.01% of the tree explored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still searching: about %1% of the tree explored</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lowbit::TransportBar</name>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 steps/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flat out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 step/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the search picks the next cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1 of %2 · backtracks %3 · depth %4</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lowbit::TreeView</name>
    <message>
        <source>Search tree</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lowbit::VerdictCard</name>
    <message>
        <source>Repairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Was it one of these slips? The likeliest is first. Point to preview, click to apply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still typing? Carry on. Otherwise, point to preview and click to apply:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here it is. Esc shows the puzzle again, and Ctrl+C copies the digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a proper puzzle. Play it, solve it at once, or watch the search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every clue is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clues that could each go: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No two clues clash, but they cannot all be right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is solution %1 of %2. The %3 dashed cells differ between solutions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are %1 solutions, and %2 cells are undecided.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lowbit::Workbench</name>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ne&amp;w Puzzle…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This puzzle comes with entries or pencil marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue Playing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>

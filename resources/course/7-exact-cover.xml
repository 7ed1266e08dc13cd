<?xml version="1.0" encoding="UTF-8"?>
<!-- The manual page "Teach a class" explains the elements of a lesson. -->
<lesson puzzle=".2.3 .32. ...1 .1.2" candidates="yes" strategy="exact-cover" view="matrix">
  <title>Exact cover and dancing links</title>
  <title lang="zh">精确覆盖与舞蹈链</title>

  <page view="none" mark="r2c4">
    <text>
      Here is another way to see the puzzle: as a list of needs. Each empty cell needs a digit. Each row,
      column and box needs each digit that it is missing.
    </text>
    <text lang="zh">还可以换一种方式看这道题：把它看成一张需求清单。每个空格需要一个数字；每行、每列、每宫需要它缺少的每个数字。</text>
    <text>
      One placement meets four needs. For example, r2c4 = 4 gives r2c4 a digit, and gives a 4 to row 2, to
      column 4 and to box 2.
    </text>
    <text lang="zh">一次填入满足四个需求。例如 r2c4 = 4 让 r2c4 有了数字，也让第 2 行、第 4 列和第 2 宫都有了 4。</text>
    <text>
      A solution is a set of placements that meets every need exactly once. Such a set is called an exact
      cover.
    </text>
    <text lang="zh">一个解就是恰好把每个需求满足一次的一组填入。这样的一组叫作精确覆盖。</text>
  </page>

  <page>
    <text>
      This table is called the matrix. From now on, “row” and “column” mean those of the matrix. It has a
      column for each of the {columns = 36} needs, and a row for each of the {rows = 17} candidates. A 1
      means that the row meets that need.
    </text>
    <text lang="zh">这张表叫作矩阵。从现在起，“行”和“列”指的是矩阵的行和列。{columns = 36} 个需求各占一列，{rows = 17} 个候选数各占一行。1 表示这一行满足该需求。</text>
    <text>The number below a column counts its rows: the ways to meet that need.</text>
    <text lang="zh">每列下面的数是它的行数，也就是满足该需求的方法数。</text>
  </page>

  <page>
    <text>
      The search takes the column with the fewest rows, and the leftmost if several tie. This is MRV again,
      but for all needs.
    </text>
    <text lang="zh">搜索取行数最少的列，并列时取最左边的。这仍然是 MRV，只是用在了所有需求上。</text>
    <question answer="next-cell = r2c4">
      <text>It takes the column of a cell. Which cell?</text>
      <text lang="zh">它取的是某个格子的列。是哪个格子？</text>
    </question>
  </page>

  <page watch="2">
    <text>
      The search places r2c4 = 4, and covers its four columns. To cover a column means to remove it, with
      every row that has a 1 in it.
    </text>
    <text lang="zh">搜索填入 r2c4 = 4，并覆盖它的四列。覆盖一列，就是把这一列连同在其中有 1 的每一行都去掉。</text>
    <question answer="other-rows-removed = 2">
      <text>How many other rows does that remove?</text>
      <text lang="zh">这会去掉另外几行？</text>
      <choice value="0">
        <text>None</text>
        <text lang="zh">一行也没有</text>
        <why>Look at the column “4 in row 2”. The row r2c1 = 4 has a 1 there too.</why>
        <why lang="zh">看看“第 2 行的 4”这一列，r2c1 = 4 这一行在那里也有 1。</why>
      </choice>
      <choice value="2">
        <text>Two</text>
        <text lang="zh">两行</text>
        <why>They are the 4s in the peers r2c1 and r1c3.</why>
        <why lang="zh">它们是相关格 r2c1 和 r1c3 中的 4。</why>
      </choice>
      <choice value="4">
        <text>Four</text>
        <text lang="zh">四行</text>
        <why>There are four columns, but only empty peers of r2c4 with the candidate 4 lose a row.</why>
        <why lang="zh">列确实有四个，但只有 r2c4 的相关格中含候选数 4 的空格才会失去一行。</why>
      </choice>
    </question>
  </page>

  <page strategy="sequential" step="3" watch="3">
    <text>
      What if a row was a wrong guess? Here is the dead end of lesson 2. The column r2c4 has no row left.
    </text>
    <text lang="zh">如果选的行是猜错的呢？这是第 2 课中的死路：r2c4 这一列已经没有行了。</text>
    <text>An undo uncovers the same four columns in the opposite order, and their rows come back.</text>
    <text lang="zh">撤回时，按相反的顺序恢复同样的四列，它们的行也就回来了。</text>
  </page>

  <page puzzle="8........ ..36..... .7..9.2.. .5...7... ....457.. ...1...3. ..1....68 ..85...1. .9....4.." view="none">
    <text>
      This search is Donald Knuth's Algorithm X. It knows nothing of Sudoku, so it solves any puzzle that
      can be written as such a matrix.
    </text>
    <text lang="zh">这种搜索就是高德纳（Donald Knuth）的 X 算法。它对数独一无所知，所以凡是能写成这种矩阵的谜题它都能解。</text>
    <text>
      To make covering fast, a program lets each 1, say `e`, remember the 1 above it as `e.up` and the 1
      below it as `e.down`. These are its links. To remove `e` from its column, its neighbours link to each
      other: `e.up.down = e.down` and `e.down.up = e.up`.
    </text>
    <text lang="zh">为了让覆盖更快，程序让每个 1（比如 `e`）记住它上面的 1（`e.up`）和下面的 1（`e.down`），这就是它的链接。要把 `e` 从所在的列中去掉，只需让它的邻居互相链接：`e.up.down = e.down` 和 `e.down.up = e.up`。</text>
    <text>
      `e` keeps its own links, so it can put itself back: `e.up.down = e` and `e.down.up = e`. That works
      only in the opposite order of the removals. Knuth called this dancing links.
    </text>
    <text lang="zh">`e` 保留着自己的链接，所以能把自己放回去：`e.up.down = e` 和 `e.down.up = e`。只有按与去掉时相反的顺序才行得通。高德纳把这叫作舞蹈链。</text>
    <text>
      On this hard puzzle, Algorithm X needs {placements = 1471} placements, where MRV needs {placements mrv
      = 10101}.
    </text>
    <text lang="zh">在这道难题上，X 算法需要填入 {placements = 1471} 次，而 MRV 需要 {placements mrv = 10101} 次。</text>
  </page>
</lesson>

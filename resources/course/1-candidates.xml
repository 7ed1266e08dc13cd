<?xml version="1.0" encoding="UTF-8"?>
<!-- The manual page "Teach a class" explains the elements of a lesson. -->
<lesson puzzle=".2.3 .32. ...1 .1.2">
  <title>The rule, and candidates</title>
  <title lang="zh">规则与候选数</title>

  <page>
    <text>
      In eight lessons, this course takes you from the rule of Sudoku to a solver of your own: a program
      that solves any puzzle. You need to know only loops and functions.
    </text>
    <text lang="zh">这门课程共八课，带你从数独的规则一直学到写出自己的求解器，也就是能解任何题目的程序。你只需要会用循环和函数。</text>
    <text>
      We start with a small board. It has four rows, four columns and four boxes. A box is one of the
      squares with a thick border.
    </text>
    <text lang="zh">我们从小盘面开始。它有四行、四列和四个宫。宫就是带粗边框的方块。</text>
    <text>
      The rule: fill the empty cells so that each row, each column and each box holds every digit from 1 to
      4 once. The digits that are there at the start are the clues.
    </text>
    <text lang="zh">规则：填满空格，使每行、每列、每宫都恰好包含 1 到 4 各一次。一开始就有的数字叫提示数。</text>
    <text>Press Space or Next to go on. Backspace goes back.</text>
    <text lang="zh">按空格键或“下一页”继续，按退格键返回。</text>
  </page>

  <page mark="r1c2">
    <text>
      A cell is named by its row and its column. The marked cell is r1c2: row 1, column 2. It holds the clue
      {digit r1c2 = 2}.
    </text>
    <text lang="zh">格子用所在的行和列来命名。标出的格子是 r1c2，即第 1 行、第 2 列。它的提示数是 {digit r1c2 = 2}。</text>
    <question answer="cell r3c2 = r3c2">
      <text>Which cell is r3c2?</text>
      <text lang="zh">哪个格子是 r3c2？</text>
    </question>
  </page>

  <page mark="r1c1">
    <text>
      The blue cells share a row, a column or a box with r1c1. They are called its peers. The rule says
      that a cell must differ from all its peers.
    </text>
    <text lang="zh">蓝色的格子与 r1c1 同行、同列或同宫，叫作它的相关格。按照规则，一个格子必须和它所有的相关格都不同。</text>
    <text>
      The peers of r1c1 hold the digits {digit r1c2 = 2} and {digit r1c4 = 3}. That leaves {candidates r1c1
      = 1 4}.
    </text>
    <text lang="zh">r1c1 的相关格里有数字 {digit r1c2 = 2} 和 {digit r1c4 = 3}，于是还剩 {candidates r1c1 = 1 4}。</text>
    <text>
      A digit that no peer holds is a candidate of the cell. A candidate may still be wrong. It only breaks
      no rule yet.
    </text>
    <text lang="zh">没有出现在任何相关格里的数字，叫作这个格子的候选数。候选数仍然可能是错的，只是暂时不违反规则。</text>
  </page>

  <page mark="r3c1">
    <text>Look along the row, down the column and around the box of the marked cell.</text>
    <text lang="zh">沿着标出格子所在的行、列和宫看一看。</text>
    <question answer="candidates r3c1 = 2 3 4">
      <text>What are the candidates of r3c1?</text>
      <text lang="zh">r3c1 的候选数有哪些？</text>
    </question>
  </page>

  <page mark="r2c4">
    <text>Here is one more.</text>
    <text lang="zh">再来一个。</text>
    <question answer="candidates r2c4 = 4">
      <text>What are the candidates of r2c4?</text>
      <text lang="zh">r2c4 的候选数有哪些？</text>
    </question>
  </page>

  <page candidates="yes">
    <text>The small digits now show the candidates of every empty cell.</text>
    <text lang="zh">现在，小数字显示了每个空格的候选数。</text>
    <text>
      If a cell has only one candidate, like r2c4, that digit is forced. If it has several, like r1c1, then
      picking one is a guess.
    </text>
    <text lang="zh">如果格子只有一个候选数，比如 r2c4，这个数字就是必然的。如果有好几个，比如 r1c1，从中选一个就是猜测。</text>
    <text>
      A guess can be wrong. The next lesson shows how a computer finds that out, and what it does then.
    </text>
    <text lang="zh">猜测可能是错的。下一课会讲计算机怎样发现猜错了，以及接下来怎么办。</text>
  </page>
</lesson>

<?xml version="1.0" encoding="UTF-8"?>
<!-- The manual page "Teach a class" explains the elements of a lesson. -->
<lesson puzzle=".2.3 .32. ...1 .1.2" candidates="yes" view="tree">
  <title>Try, fail and undo</title>
  <title lang="zh">尝试、失败、撤回</title>

  <page view="none">
    <text>
      A computer solves a puzzle by a search: it takes an empty cell, writes its lowest candidate there, and
      goes on to another cell. Writing a digit is called placing it.
    </text>
    <text lang="zh">计算机靠搜索来解题：取一个空格，写下它最小的候选数，再去处理另一个格子。写下一个数字叫作填入。</text>
    <text>The simplest search takes the cells in reading order: row by row, from left to right.</text>
    <text lang="zh">最简单的搜索按阅读顺序取格子：逐行进行，从左到右。</text>
    <question answer="next-cell = r1c1">
      <text>Which cell does it take first?</text>
      <text lang="zh">它最先取哪个格子？</text>
    </question>
  </page>

  <page watch="3">
    <text>
      Watch the first steps. A guess is orange, and the guesses are counted 1, 2, 3 in the corner. A forced
      digit is blue.
    </text>
    <text lang="zh">看看最初几步。猜测是橙色的，角上按 1、2、3 给猜测编号；必然的数字是蓝色的。</text>
    <text>
      The picture below is the search tree. Each tile is one placement, and follows from the tile on its
      left. The empty tiles are still to come.
    </text>
    <text lang="zh">下面的图是搜索树。每个方框是一次填入，接在它左边的方框之后。空的方框是还没发生的填入。</text>
  </page>

  <page step="3" watch="1">
    <text>
      The next cell in reading order is r2c4, and it has no candidate left. This is called a dead end.
    </text>
    <text lang="zh">按阅读顺序，下一个格子是 r2c4，而它已经没有候选数了。这叫作死路。</text>
    <text>A search can do three things: place a digit, undo its last digit by erasing it, or stop.</text>
    <text lang="zh">搜索能做三件事：填入一个数字，擦掉上一个数字（即撤回），或者停止。</text>
    <question answer="next-step = undo">
      <text>What does the search do now?</text>
      <text lang="zh">搜索现在会做什么？</text>
    </question>
  </page>

  <page step="4" watch="2">
    <text>The search is back at r2c1. It has tried the crossed-out candidate there.</text>
    <text lang="zh">搜索回到了 r2c1。划掉的候选数已经试过了。</text>
    <question answer="next-step = undo">
      <text>What does the search do now?</text>
      <text lang="zh">搜索现在会做什么？</text>
    </question>
  </page>

  <page step="6" watch="all">
    <text>
      Going back like this is called backtracking. The search has now backtracked to its guess in r1c1,
      whose candidates are {candidates r1c1 = 1 4}.
    </text>
    <text lang="zh">这样往回退叫作回溯。现在搜索已经回溯到 r1c1 的猜测，这个格子的候选数是 {candidates r1c1 = 1 4}。</text>
    <question answer="next-step = place">
      <text>What does the search do now?</text>
      <text lang="zh">搜索现在会做什么？</text>
    </question>
  </page>

  <page step="15">
    <text>
      That is the whole tree. The search made {placements = 12} placements, and had to undo {undos = 3} of
      them.
    </text>
    <text lang="zh">这就是整棵树。搜索共填入 {placements = 12} 次，其中 {undos = 3} 次不得不撤回。</text>
    <text>
      Each guess splits the tree into branches, one for each candidate. The search tries every branch until
      one works, so it cannot miss a solution.
    </text>
    <text lang="zh">每次猜测都让树分叉，每个候选数一个分支。搜索会逐个尝试分支，直到有一个行得通，所以它不会漏掉解。</text>
  </page>

  <page puzzle="..13 1324 ..31 3142" solutions="all" watch="all">
    <text>
      A search need not stop at a solution. It can count the solution, and backtrack as if it were a dead
      end. Then it finds them all.
    </text>
    <text lang="zh">搜索不一定要在找到解时停下。它可以记下这个解，再像遇到死路一样回溯，这样就能找到所有的解。</text>
    <question answer="solutions = 2">
      <text>How many solutions does this puzzle have?</text>
      <text lang="zh">这道题有几个解？</text>
      <choice value="1">
        <text>One</text>
        <text lang="zh">一个</text>
        <why>
          Both candidates of r1c1, {candidates r1c1 = 2 4}, are tried. Follow each through the four empty
          cells.
        </why>
        <why lang="zh">r1c1 的两个候选数 {candidates r1c1 = 2 4} 都会试到。请分别把四个空格推一遍。</why>
      </choice>
      <choice value="2">
        <text>Two</text>
        <text lang="zh">两个</text>
        <why>Each candidate of r1c1 forces the other three cells.</why>
        <why lang="zh">r1c1 的每个候选数都决定了其余三格。</why>
      </choice>
      <choice value="16">
        <text>Sixteen</text>
        <text lang="zh">十六个</text>
        <why>
          Each cell has two candidates, but they are not free of each other: a digit in r1c1 forces its
          peers.
        </why>
        <why lang="zh">每格都有两个候选数，但它们互相牵制：r1c1 一旦填入，它的相关格就确定了。</why>
      </choice>
    </question>
  </page>
</lesson>

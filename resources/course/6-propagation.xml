<?xml version="1.0" encoding="UTF-8"?>
<!-- The manual page "Teach a class" explains the elements of a lesson. -->
<lesson puzzle=".2.3 .32. ...1 .1.2" candidates="yes">
  <title>Looking ahead: propagation</title>
  <title lang="zh">向前看：约束传播</title>

  <page step="2" strategy="forward">
    <text>
      Here is reading order again, after two placements. Its next cell would be r2c1. But the search is
      already lost, and does not know it.
    </text>
    <text lang="zh">再来看阅读顺序，现在已经填入两个数字。它的下一个格子会是 r2c1。可是这条路已经走不通了，搜索却还不知道。</text>
    <question answer="next-cell = r2c4">
      <text>Which cell shows that this grid cannot be finished?</text>
      <text lang="zh">哪个格子说明这个盘面已经无法完成？</text>
    </question>
  </page>

  <page step="2" strategy="forward" watch="2" view="tree">
    <text>
      Forward checking looks at every empty cell after each placement, and backtracks at once if one has no
      candidate. MRV does this too.
    </text>
    <text lang="zh">前向检查在每次填入后查看所有空格，一旦有格子没有候选数就立刻回溯。MRV 也是这样做的。</text>
    <question answer="next-step = undo">
      <text>What does forward checking do now?</text>
      <text lang="zh">前向检查现在会做什么？</text>
    </question>
  </page>

  <page step="1" view="queue" watch="1">
    <text>
      We can see the trouble one step sooner. The peers r1c3 and r2c4 each have only the candidate
      {candidates r1c3 = 4}, and they cannot both have it.
    </text>
    <text lang="zh">其实还能再早一步看出问题。r1c3 和 r2c4 互为相关格，各自都只有候选数 {candidates r1c3 = 4}，而它们不能都填这个数。</text>
    <text>
      A pair of a cell and one peer is called an arc, and is written r2c4 → r1c3. To revise the arc means:
      if the peer has only one candidate, remove that digit from the cell. The arcs wait in a queue, which
      is a list that is worked through in order.
    </text>
    <text lang="zh">一个格子和它的一个相关格组成一条弧，写作 r2c4 → r1c3。修正这条弧的意思是：如果相关格只有一个候选数，就从该格子中去掉这个数字。弧在队列中等待，队列就是按先后顺序处理的列表。</text>
  </page>

  <page view="queue" watch="2">
    <text>
      Now take the puzzle before any guess. The queue starts with the arcs whose arrows point to r2c4 and
      r3c2, the two cells with one candidate.
    </text>
    <text lang="zh">现在回到还没有猜测的题目。队列一开始装着箭头指向 r2c4 和 r3c2 的弧，这两个格子都只有一个候选数。</text>
    <question answer="revised = 1">
      <text>The first arc is r1c3 → r2c4. Which candidates does r1c3 have after its revision?</text>
      <text lang="zh">第一条弧是 r1c3 → r2c4。修正之后，r1c3 还有哪些候选数？</text>
    </question>
  </page>

  <page view="queue" revisions="2" watch="all">
    <text>
      Whenever a cell is left with one candidate, the arcs to that cell join the queue. So one removal leads
      to the next. This spreading is called propagation.
    </text>
    <text lang="zh">每当一个格子只剩一个候选数，指向它的弧就加入队列。于是一次排除引出下一次排除，这种扩散叫作约束传播。</text>
    <question answer="revised = 2 3">
      <text>The next arc is r3c1 → r3c2. Which candidates does r3c1 keep?</text>
      <text lang="zh">下一条弧是 r3c1 → r3c2。r3c1 会保留哪些候选数？</text>
    </question>
  </page>

  <page puzzle="8........ ..36..... .7..9.2.. .5...7... ....457.. ...1...3. ..1....68 ..85...1. .9....4..">
    <text>
      Revising until the queue is empty is called arc consistency, and this way of doing it is known as
      AC-3, short for arc consistency algorithm 3. It left one candidate in every cell of the small puzzle,
      without placing a digit.
    </text>
    <text lang="zh">一直修正到队列为空，叫作弧一致性，这种做法称为 AC-3，即第 3 号弧一致性算法。它没有填入任何数字，就让小盘面的每个格子只剩一个候选数。</text>
    <text>
      A hard puzzle still needs guesses, but fewer placements. Here reading order needs {placements
      sequential = 49558}, forward checking {placements forward = 22067}, MRV {placements mrv = 10101}, and
      MRV with arc consistency {placements arc-consistency = 3366}.
    </text>
    <text lang="zh">难题仍然需要猜测，但填入次数会减少。这道题按阅读顺序需要 {placements sequential = 49558} 次，前向检查需要 {placements forward = 22067} 次，MRV 需要 {placements mrv = 10101} 次，MRV 加上弧一致性需要 {placements arc-consistency = 3366} 次。</text>
    <text>
      Looking ahead is not free: each placement takes more time. A smaller tree does not always mean a
      faster program.
    </text>
    <text lang="zh">向前看是有代价的：每次填入都更费时间。树更小，程序不一定更快。</text>
  </page>
</lesson>

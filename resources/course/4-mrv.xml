<?xml version="1.0" encoding="UTF-8"?>
<!-- The manual page "Teach a class" explains the elements of a lesson. -->
<lesson puzzle=".2.3 .32. ...1 .1.2" strategy="mrv" candidates="yes">
  <title>Fewest candidates first: MRV</title>
  <title lang="zh">候选数最少者优先：MRV</title>

  <page>
    <text>
      Reading order began with a guess, although some cells were forced. But the search may take the cells
      in any order.
    </text>
    <text lang="zh">按阅读顺序，搜索一开始就要猜，尽管有些格子是必然的。其实搜索可以按任何顺序取格子。</text>
    <text>
      A better rule: take the cell with the fewest candidates. If several cells tie, take the first in
      reading order. This rule is called MRV, for “minimum remaining values”.
    </text>
    <text lang="zh">更好的规则是：取候选数最少的格子；如果有几个并列，就取阅读顺序中的第一个。这条规则叫 MRV，即“最少剩余值”。</text>
    <question answer="next-cell = r2c4">
      <text>Which cell does MRV take first?</text>
      <text lang="zh">MRV 最先取哪个格子？</text>
    </question>
  </page>

  <page step="1">
    <text>
      The search has placed r2c4 = {digit r2c4 = 4}. That has taken a candidate from its peers, so MRV
      counts again before every placement.
    </text>
    <text lang="zh">搜索已经填入 r2c4 = {digit r2c4 = 4}。这使它的相关格少了一个候选数，所以 MRV 每次填入前都要重新数一遍。</text>
    <question answer="next-cell = r1c3">
      <text>Which cell is next?</text>
      <text lang="zh">下一个是哪个格子？</text>
    </question>
  </page>

  <page step="1" watch="all" view="tree">
    <text>Watch the rest. Each forced digit makes another cell forced, so this tree has no branch.</text>
    <text lang="zh">看看剩下的步骤。每个必然的数字都让另一个格子变成必然，所以这棵树没有分叉。</text>
    <text>
      MRV needs {placements = 9} placements, where reading order needed {placements sequential = 12}.
    </text>
    <text lang="zh">MRV 需要填入 {placements = 9} 次，而阅读顺序需要 {placements sequential = 12} 次。</text>
  </page>

  <page puzzle="53..7.... 6..195... .98....6. 8...6...3 4..8.3..1 7...2...6 .6....28. ...419..5 ....8..79">
    <text>
      This is an easy puzzle of the usual size, with the digits 1 to 9 and boxes of 3 by 3 cells. It has
      {blanks = 51} empty cells. Reading order needs {placements sequential = 4208} placements for it.
    </text>
    <text lang="zh">这是一道常见大小的简单题，使用数字 1 到 9，每宫 3×3 格。它有 {blanks = 51} 个空格。按阅读顺序需要填入 {placements sequential = 4208} 次。</text>
    <question answer="placements = 51">
      <text>How many placements does MRV need?</text>
      <text lang="zh">MRV 需要填入多少次？</text>
      <choice value="51">
        <why>One for each empty cell. There is always a forced cell, so MRV never guesses.</why>
        <why lang="zh">每个空格一次。总有一个必然的格子，所以 MRV 从不猜测。</why>
      </choice>
      <choice value="400">
        <why>
          Even fewer. Look at r5c5: its only candidate is {candidates r5c5 = 5}. How many placements does a
          forced cell cost?
        </why>
        <why lang="zh">还要更少。看看 r5c5：它唯一的候选数是 {candidates r5c5 = 5}。一个必然的格子要花几次填入？</why>
      </choice>
      <choice value="4000">
        <why>
          Far fewer. Reading order guesses among {count r1c3 = 3} candidates in r1c3, while r5c5 has only
          {count r5c5 = 1}.
        </why>
        <why lang="zh">少得多。阅读顺序要在 r1c3 的 {count r1c3 = 3} 个候选数中猜测，而 r5c5 只有 {count r5c5 = 1} 个。</why>
      </choice>
    </question>
  </page>

  <page puzzle="8........ ..36..... .7..9.2.. .5...7... ....457.. ...1...3. ..1....68 ..85...1. .9....4..">
    <text>
      In this hard puzzle by Arto Inkala, no cell is forced. MRV must guess, but it guesses where the chance
      to be right is best.
    </text>
    <text lang="zh">在 Arto Inkala 设计的这道难题中，没有一个格子是必然的。MRV 也得猜，但它会在猜对机会最大的地方猜。</text>
    <question answer="next-cell = r8c7">
      <text>Which cell does MRV take?</text>
      <text lang="zh">MRV 会取哪个格子？</text>
    </question>
  </page>

  <page puzzle="8........ ..36..... .7..9.2.. .5...7... ....457.. ...1...3. ..1....68 ..85...1. .9....4.." mark="r8c7">
    <text>
      On this puzzle, reading order needs {placements sequential = 49558} placements, and MRV needs
      {placements = 10101}.
    </text>
    <text lang="zh">在这道题上，阅读顺序需要填入 {placements sequential = 49558} 次，MRV 需要 {placements = 10101} 次。</text>
    <text>
      MRV helps in three ways. It fills forced cells before it guesses. It guesses among few candidates. And
      it sees a dead end at once, because no cell has fewer candidates than a cell with none.
    </text>
    <text lang="zh">MRV 有三个好处：先填必然的格子再猜；只在很少的候选数中猜；还能立刻发现死路，因为没有候选数的格子就是候选数最少的格子。</text>
    <text>The function `solve()` stays the same. Only the function that chooses the cell changes.</text>
    <text lang="zh">函数 `solve()` 保持不变，变的只是选择格子的那个函数。</text>
  </page>
</lesson>

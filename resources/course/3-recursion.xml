<?xml version="1.0" encoding="UTF-8"?>
<!-- The manual page "Teach a class" explains the elements of a lesson. -->
<lesson puzzle=".2.3 .32. ...1 .1.2" view="plain-code" candidates="yes">
  <title>The recursion</title>
  <title lang="zh">递归</title>

  <page>
    <text>
      This is the search of the last lesson as code. The function `solve()` returns true if it can fill the
      board, and false if it cannot. `grid` is the board as a list of cells, with 0 for an empty one. In
      line 3, “none” means that no cell is empty.
    </text>
    <text lang="zh">这就是上一课的搜索写成的代码。函数 `solve()` 能填满盘面就返回 true，否则返回 false。`grid` 是把盘面写成的格子列表，0 表示空格。第 3 行的“none”表示已经没有空格。</text>
    <text>
      Line 2 gets the first empty cell. `fits` tests whether the digit `d` is a candidate. `place` writes
      it, and `undo` erases it.
    </text>
    <text lang="zh">第 2 行取得第一个空格。`fits` 检查数字 `d` 是不是候选数，`place` 写下它，`undo` 擦掉它。</text>
  </page>

  <page watch="2">
    <text>
      Each call of `solve()` fills only one cell. For the rest, line 7 calls `solve()` again. A function
      that calls itself is recursive.
    </text>
    <text lang="zh">每次调用 `solve()` 只填一个格子，其余的交给第 7 行再次调用的 `solve()`。调用自身的函数叫作递归函数。</text>
    <text>
      Each call has its own `cell` and `d`, and waits for the inner call to return. Step through the lines.
      The highlighted line has just run.
    </text>
    <text lang="zh">每次调用都有自己的 `cell` 和 `d`，并等待内层调用返回。请逐行执行，高亮的是刚执行完的那一行。</text>
  </page>

  <page step="3">
    <text>
      The search has placed three digits. The newest call has taken r2c4, and found that no digit fits.
    </text>
    <text lang="zh">搜索已经填入三个数字。最新的调用取了 r2c4，发现没有数字能放入。</text>
    <question answer="calls = 4">
      <text>How many calls of `solve()` are running or waiting now?</text>
      <text lang="zh">现在有几个 `solve()` 调用正在运行或等待？</text>
      <choice value="1">
        <text>One</text>
        <text lang="zh">一个</text>
        <why>The calls for r1c1, r1c3 and r2c1 have not returned. They wait in line 7.</why>
        <why lang="zh">r1c1、r1c3 和 r2c1 的调用还没有返回，它们都在第 7 行等待。</why>
      </choice>
      <choice value="2">
        <text>Two</text>
        <text lang="zh">两个</text>
        <why>Each placed digit has a call of its own, and none of them has returned.</why>
        <why lang="zh">每个已填的数字都有自己的调用，它们都还没有返回。</why>
      </choice>
      <choice value="3">
        <text>Three</text>
        <text lang="zh">三个</text>
        <why>Three calls have placed a digit. Which call is working on r2c4?</why>
        <why lang="zh">有三个调用填入了数字。那么正在处理 r2c4 的是哪个调用？</why>
      </choice>
      <choice value="4">
        <text>Four</text>
        <text lang="zh">四个</text>
        <why>Three calls wait in line 7, one for each placed digit. The fourth works on r2c4.</why>
        <why lang="zh">三个调用在第 7 行等待，每个对应一个已填的数字；第四个在处理 r2c4。</why>
      </choice>
    </question>
  </page>

  <page step="3" watch="4">
    <text>
      The newest call returns false. The call that started it then goes on after line 7: it undoes its
      digit, and its loop tries the next one.
    </text>
    <text lang="zh">最新的调用返回 false。发起它的那个调用便从第 7 行之后继续：撤回自己的数字，再由循环尝试下一个。</text>
    <text>No line says “go back to the guess”. Backtracking is only the calls returning, one by one.</text>
    <text lang="zh">没有哪一行写着“回到猜测处”。回溯不过是各个调用依次返回。</text>
  </page>

  <page switch-off="undo">
    <text>Now break the program. Click line 8 to switch the undo off.</text>
    <text lang="zh">现在来弄坏这个程序。点击第 8 行，关掉撤回。</text>
    <question answer="outcome = no-solution">
      <text>What does the program do with this puzzle now?</text>
      <text lang="zh">现在程序遇到这道题会怎样？</text>
      <choice value="solved">
        <text>It still solves it.</text>
        <text lang="zh">仍然能解出来。</text>
        <why>The first guess, r1c1 = 1, is wrong. What happens to the digits that were placed after it?</why>
        <why lang="zh">第一个猜测 r1c1 = 1 是错的。在它之后填入的数字会怎样？</why>
      </choice>
      <choice value="no-solution">
        <text>It says that there is no solution.</text>
        <text lang="zh">报告无解。</text>
        <why>The failed digits stay, and block the right digit in r1c1. Watch it happen.</why>
        <why lang="zh">失败的数字留在盘面上，挡住了 r1c1 的正确数字。看看它是怎么发生的。</why>
      </choice>
      <choice value="wrong-answer">
        <text>It gives a wrong answer.</text>
        <text lang="zh">给出错误的答案。</text>
        <why>Line 5 still tests each digit, so no two peers can become equal.</why>
        <why lang="zh">第 5 行仍然检查每个数字，所以相关格不可能相同。</why>
      </choice>
    </question>
  </page>

  <page switch-off="test">
    <text>The undo is back. This time, click line 5 to switch off the test whether a digit fits.</text>
    <text lang="zh">撤回已经恢复。这次点击第 5 行，关掉对数字能否放入的检查。</text>
    <question answer="outcome = wrong-answer">
      <text>What does the program do with this puzzle now?</text>
      <text lang="zh">现在程序遇到这道题会怎样？</text>
      <choice value="solved">
        <text>It still solves it.</text>
        <text lang="zh">仍然能解出来。</text>
        <why>Which digit does the loop try first in r1c3? Nothing compares it with r1c1 now.</why>
        <why lang="zh">循环在 r1c3 最先试哪个数字？现在已经没有代码拿它和 r1c1 比较了。</why>
      </choice>
      <choice value="no-solution">
        <text>It says that there is no solution.</text>
        <text lang="zh">报告无解。</text>
        <why>A call fails only if its loop runs out of digits. Now the first digit is always placed.</why>
        <why lang="zh">只有循环把数字试完，调用才会失败。而现在第一个数字总能填入。</why>
      </choice>
      <choice value="wrong-answer">
        <text>It gives a wrong answer.</text>
        <text lang="zh">给出错误的答案。</text>
        <why>Line 3 asks only whether the grid is full. It relies on line 5 for the rule.</why>
        <why lang="zh">第 3 行只检查盘面是否填满，规则全靠第 5 行来保证。</why>
      </choice>
    </question>
  </page>
</lesson>

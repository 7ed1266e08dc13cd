<?xml version="1.0" encoding="UTF-8"?>
<!-- The manual page "Teach a class" explains the elements of a lesson. -->
<lesson puzzle="53..7.... 6..195... .98....6. 8...6...3 4..8.3..1 7...2...6 .6....28. ...419..5 ....8..79" strategy="mrv">
  <title>Write your own</title>
  <title lang="zh">写出你自己的求解器</title>

  <page task="save-starter">
    <text>
      Now write a solver for 9 by 9 puzzles, with masks and MRV. A starter file already reads and prints the
      puzzles. Four short functions are left for you, and each has a comment that says TODO.
    </text>
    <text lang="zh">现在来写一个使用掩码和 MRV 的 9×9 求解器。起始文件已经写好了读入和打印，留给你的是四个简短的函数，每个都有一条写着 TODO 的注释。</text>
    <text>
      Save the starter in the language that you know best, and open it in any text editor. Your computer
      needs Python to run it, or a compiler, which turns C++ into a program.
    </text>
    <text lang="zh">选你最熟悉的语言保存起始文件，用任何文本编辑器打开它。运行它需要电脑上装有 Python，或者能把 C++ 变成程序的编译器。</text>
  </page>

  <page mark="r1c3" view="masks">
    <text>
      TODO 1 is `undo`. Read `place` just above it, and do the opposite: set the cell to 0, and add the bit
      back to the three masks.
    </text>
    <text lang="zh">TODO 1 是 `undo`。读一读它上面的 `place`，然后反着做：把格子设为 0，并把这一位加回三个掩码。</text>
    <text>
      TODO 2 is `candidates`. Return the `&amp;` of the same three masks. The masks now have nine bits. For
      r1c3 your function must give `{mask r1c3 = 000001011}`, which is the number {number r1c3 = 11}.
    </text>
    <text lang="zh">TODO 2 是 `candidates`。返回同样三个掩码的 `&amp;`。现在掩码有九位。对 r1c3，你的函数应该得到 `{mask r1c3 = 000001011}`，也就是数 {number r1c3 = 11}。</text>
  </page>

  <page candidates="yes">
    <text>
      TODO 3 chooses the cell by MRV. The cells are numbered from 0 for r1c1 to 80 for r9c9. Loop over them,
      and take those with `grid[cell] == 0`, which are empty. For each one, count its candidates with
      `count(candidates(cell))`.
    </text>
    <text lang="zh">TODO 3 用 MRV 选择格子。格子从 r1c1 的 0 号编到 r9c9 的 80 号。循环遍历它们，取出 `grid[cell] == 0` 的空格。对每个空格，用 `count(candidates(cell))` 数出候选数的个数。</text>
    <text>
      Keep the best cell so far, and its count. Start with no cell, which is `None` in Python and `none` in
      C++, and with the count 10, which any empty cell beats.
    </text>
    <text lang="zh">记下目前最好的格子及其个数。一开始还没有格子，Python 中写作 `None`，C++ 中写作 `none`；把个数设为 10，任何空格都比它少。</text>
    <question answer="next-cell = r5c5">
      <text>Which cell must your function return for this puzzle?</text>
      <text lang="zh">对这道题，你的函数应该返回哪个格子？</text>
    </question>
  </page>

  <page view="bitmask-code">
    <text>TODO 4 is `solve`. It is the function from the lesson on bits, which you see again below.</text>
    <text lang="zh">TODO 4 是 `solve`。它就是讲位的那一课中的函数，下面再看一遍。</text>
    <text>
      One thing differs in your file: line 4 uses your own function, as in `x = candidates(cell)`.
    </text>
    <text lang="zh">你的文件只有一处不同：第 4 行用你自己的函数，写作 `x = candidates(cell)`。</text>
  </page>

  <page task="pass-judge">
    <text>
      Save your file, and press Judge My Solver. The judge is the part of Lowbit that runs your program on
      many puzzles and checks each answer.
    </text>
    <text lang="zh">保存文件，然后按“评测我的求解器”。评测器是 Lowbit 的一部分，它用许多题目运行你的程序，并检查每个答案。</text>
    <text>
      If an answer is wrong, it shows a puzzle with few empty cells on which your program fails, and often
      the faulty line. Mend the file and save it, and the judge runs again. The button Learn Backtracking at
      the top brings you back here.
    </text>
    <text lang="zh">如果有答案错了，它会给出一道空格很少、却让程序出错的题目，通常还会指出有问题的那一行。修改并保存文件，评测就会再次运行。点顶部的“学习回溯”按钮可以回到这里。</text>
    <text>
      When all answers are right, you have finished the course. Then press Watch It Run in the judge's
      report, to see your own code backtrack.
    </text>
    <text lang="zh">所有答案都正确时，你就学完了这门课程。然后在评测报告中按“观看运行”，看看你自己的代码怎样回溯。</text>
  </page>
</lesson>

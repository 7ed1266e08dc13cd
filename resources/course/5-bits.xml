<?xml version="1.0" encoding="UTF-8"?>
<!-- The manual page "Teach a class" explains the elements of a lesson. -->
<lesson puzzle=".2.3 .32. ...1 .1.2">
  <title>Sets as bits, and lowbit</title>
  <title lang="zh">用位表示集合，以及 lowbit</title>

  <page>
    <text>
      MRV needs the candidates of every cell, again and again. Looking at all the peers each time is slow.
      There is a faster way.
    </text>
    <text lang="zh">MRV 要反复求出每个格子的候选数。每次都查看所有相关格太慢了，有更快的办法。</text>
    <text>
      A computer stores a number as bits, each of which is 0 or 1. Give each digit one bit. From the right,
      the bits stand for the digits 1, 2, 3 and 4. Then one number holds a whole set of digits. Such a
      number is called a mask, or bitmask.
    </text>
    <text lang="zh">计算机用位来存储数，每一位是 0 或 1。给每个数字分配一位：从右往左，各位依次代表数字 1、2、3、4。这样一个数就能表示一整组数字，这样的数叫作掩码，也叫位掩码。</text>
    <text>
      Each row, column and box keeps the mask of the digits that it is still missing. Column 1 is missing
      every digit, so its mask is `{mask column 1 = 1111}`. Column 2 is missing only the 4, so its mask is
      `{mask column 2 = 1000}`.
    </text>
    <text lang="zh">每行、每列、每宫都保存一个掩码，表示它还缺少的数字。第 1 列缺少所有数字，掩码是 `{mask column 1 = 1111}`；第 2 列只缺 4，掩码是 `{mask column 2 = 1000}`。</text>
  </page>

  <page>
    <text>
      A bit is 1 if its digit is still missing. Remember that the bit of the digit 1 is on the right.
    </text>
    <text lang="zh">某个数字还缺少时，它的位就是 1。记住，数字 1 的位在最右边。</text>
    <question answer="mask row 3 = 1110">
      <text>What is the mask of row 3?</text>
      <text lang="zh">第 3 行的掩码是什么？</text>
    </question>
  </page>

  <page mark="r3c3" view="masks">
    <text>
      A candidate must be missing in the row, in the column and in the box. The operator `&amp;` keeps the
      bits that are 1 in all the masks that it joins.
    </text>
    <text lang="zh">候选数必须在行、列、宫中都还缺少。运算符 `&amp;` 只保留在所有掩码中都为 1 的位。</text>
    <text>
      Below are the three masks of r3c3. Boxes are numbered in reading order, and “value” is the mask as an
      ordinary number. From the right, the bits are worth 1, 2, 4 and 8, so 1100 is 12.
    </text>
    <text lang="zh">下面是 r3c3 的三个掩码。宫按阅读顺序编号，“数值”是把掩码当作普通的数。从右往左，各位分别值 1、2、4、8，所以 1100 是 12。</text>
    <question answer="mask r3c3 = 1100">
      <text>What is `row &amp; column &amp; box` for r3c3?</text>
      <text lang="zh">对 r3c3 来说，`row &amp; column &amp; box` 是什么？</text>
    </question>
  </page>

  <page mark="r3c3" view="lowbit">
    <text>
      Call that mask `x`. To try its lowest candidate, we need its rightmost 1 alone. This is called the
      lowbit, and `x &amp; -x` gives it.
    </text>
    <text lang="zh">把这个掩码叫作 `x`。要尝试其中最小的候选数，就需要单独取出它最右边的 1。这叫作 lowbit，可以用 `x &amp; -x` 得到。</text>
    <text>
      A computer makes `-x` by changing each 0 to 1 and each 1 to 0, which is written `~x`, and adding 1. As
      099 + 1 is 100, 0011 + 1 is 0100. This carrying goes as far as the rightmost 1 of `x`. So only that
      bit is 1 in both `x` and `-x`. Here it is `{lowbit r3c3 = 0100}`.
    </text>
    <text lang="zh">计算机求 `-x` 的方法是：把每一位取反（写作 `~x`），再加 1。正如 099 + 1 是 100，0011 + 1 是 0100。进位恰好停在 `x` 最右边的 1 上，所以只有这一位在 `x` 和 `-x` 中都是 1。这里的结果是 `{lowbit r3c3 = 0100}`。</text>
  </page>

  <page mark="r3c1" view="lowbit">
    <text>The candidates of r3c1 are {candidates r3c1 = 2 3 4}, so here `x` is `{mask r3c1 = 1110}`.</text>
    <text lang="zh">r3c1 的候选数是 {candidates r3c1 = 2 3 4}，所以这里的 `x` 是 `{mask r3c1 = 1110}`。</text>
    <question answer="lowbit r3c1 = 0010">
      <text>What is `x &amp; -x`?</text>
      <text lang="zh">`x &amp; -x` 是什么？</text>
    </question>
  </page>

  <page view="bitmask-code" watch="1">
    <text>
      Here is `solve()` with masks. It has no `fits`, because `x` holds only candidates. `place` takes the
      digit's bit out of the three masks, and `undo` puts it back.
    </text>
    <text lang="zh">这是使用掩码的 `solve()`。它不需要 `fits`，因为 `x` 里只有候选数。`place` 从三个掩码中去掉该数字的位，`undo` 再把它放回去。</text>
    <text>Step through it. A “set” bit is a bit that is 1, and AND is the operator `&amp;`.</text>
    <text lang="zh">请逐行执行。“置位”是指为 1 的位，“与”运算就是运算符 `&amp;`。</text>
  </page>

  <page view="bitmask-code" switch-off="drop">
    <text>Line 10 removes the tried bit from `x`. Click that line to switch it off.</text>
    <text lang="zh">第 10 行从 `x` 中去掉已经试过的位。点击这一行把它关掉。</text>
    <question answer="outcome = endless">
      <text>What does the program do with this puzzle now?</text>
      <text lang="zh">现在程序遇到这道题会怎样？</text>
      <choice value="solved">
        <text>It still solves it.</text>
        <text lang="zh">仍然能解出来。</text>
        <why>
          The first guess is wrong, so some digit will fail. What is `x &amp; -x` after that, if `x` has not
          changed?
        </why>
        <why lang="zh">第一个猜测是错的，所以总会有数字失败。如果 `x` 没有变，之后的 `x &amp; -x` 是什么？</why>
      </choice>
      <choice value="no-solution">
        <text>It says that there is no solution.</text>
        <text lang="zh">报告无解。</text>
        <why>For that, a call must leave its loop after a failed digit. But can `x` still become 0?</why>
        <why lang="zh">那需要调用在数字失败后跳出循环。可是 `x` 还能变成 0 吗？</why>
      </choice>
      <choice value="endless">
        <text>It never ends.</text>
        <text lang="zh">永远不会结束。</text>
        <why>`x` never changes, so the loop takes the same bit again and again.</why>
        <why lang="zh">`x` 永远不变，循环便一遍又一遍地取同一位。</why>
      </choice>
    </question>
  </page>
</lesson>

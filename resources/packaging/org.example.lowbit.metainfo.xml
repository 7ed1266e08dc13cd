<?xml version="1.0" encoding="UTF-8"?>
<!-- AppStream data: what software centres, such as GNOME Software and KDE Discover, show about Lowbit. -->
<component type="desktop-application">
  <!-- An id must have the form of a reversed domain name. Lowbit has no domain, so the id uses the
       one that is reserved for examples, as the macOS bundle does. -->
  <id>org.example.lowbit</id>
  <!-- AppStream requires a free licence for this file. It does not apply to the program. -->
  <metadata_license>CC0-1.0</metadata_license>

  <name>Lowbit</name>
  <summary>Solve Sudoku and learn backtracking</summary>
  <summary xml:lang="zh_CN">求解数独，学习回溯算法</summary>
  <description>
    <p>
      Lowbit is a workbench for solving Sudoku and for learning how a backtracking solver works. Type a puzzle, or
      read it from a photo, and watch the computer solve it step by step.
    </p>
    <p xml:lang="zh_CN">Lowbit 是一个数独工作台，可用来求解数独，也可用来学习回溯求解器的原理。输入题目或从照片中读取题目，即可观看计算机一步步求解。</p>
    <ul>
      <li>Follow a short course that leads to a solver of your own</li>
      <li xml:lang="zh_CN">跟随简短的课程，写出自己的求解器</li>
      <li>Judge and watch your solver in C, C++, Python, Java or JavaScript</li>
      <li xml:lang="zh_CN">评测并观察你用 C、C++、Python、Java 或 JavaScript 编写的求解器</li>
      <li>Play with hints that explain each step</li>
      <li xml:lang="zh_CN">借助逐步讲解的提示来解题</li>
      <li>Generate, rate and print puzzles</li>
      <li xml:lang="zh_CN">生成、评级和打印题目</li>
    </ul>
  </description>
  <content_rating type="oars-1.1"/>

  <!-- The desktop entry is not named after the id, because docks remember a pinned program by this name. -->
  <launchable type="desktop-id">lowbit.desktop</launchable>
  <provides>
    <binary>lowbit</binary>
    <binary>lowbit-cli</binary>
    <mediatype>application/x-sudoku-sdk</mediatype>
  </provides>
</component>

#include "core/judge/fault.h"
#include "core/program/submission.h"
#include "core/program/written_board.h"
#include "core/wording/judge_text.h"
#include "tests/support/learner_sources.h"
#include "tests/support/test_main.h"

#include <QDirIterator>
#include <QStringEncoder>

using namespace lowbit;

/// Tests how a source is read, compiled and given its puzzles.
class FormTest : public QObject {
    Q_OBJECT

    using enum SourceLanguage;

    static void writeFile(const QString& path, const QByteArray& bytes) {
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
    }
    static NotRun refusalOf(const Source& source, std::optional<InputForm> form = {}) {
        const auto prepared = Submission{source, form}.prepare();
        return std::holds_alternative<NotRun>(prepared) ? std::get<NotRun>(prepared) : NotRun{};
    }
    /// Checks that the source is found to have this form, and that it then solves another puzzle.
    static void checkForm(const Source& source, const QString& keyword) {
        const auto prepared = Submission{source}.prepare();
        if (const auto* notRun = std::get_if<NotRun>(&prepared))
            QFAIL(qPrintable(JudgeText::describe(*notRun) + JudgeText::lastOutput(*notRun)));
        const auto& program = std::get<Program>(prepared);
        QCOMPARE(QString::fromUtf8(rowOf(program.input).keyword), keyword);

        Grid puzzle = inkalaSolved;
        for (const Cell cell : inkalaSolved.cellsWith(Digit(1)) | CellSet{Cell(0, 0), Cell(8, 8)})
            puzzle.clear(cell);
        const Run run = program.run({&puzzle, 1}, Duration(60), neverCancelled);
        QVERIFY2(!Fault::in(run, {&puzzle, 1}, program), run.output.left(999) + run.lastErrors);
        QVERIFY(Fault::in(run, {&wikipedia, 1}, program));

        const CompleteSource& complete = program.build->source();
        const QStringList own = source.text.split(u'\n');
        const QStringList all = complete.text.split(u'\n');
        for (qsizetype line = 0; line < own.size(); ++line)
            if (own[line].contains("grid[cell] = digit"))
                QCOMPARE(all.value(line + complete.linesBefore), own[line]);
    }

private slots:
    void theFormIsFoundByTrying_data() {
        QTest::addColumn<Source>("source");
        QTest::addColumn<QString>("keyword");
        for (const LanguageRow& row : languageTable()) {
            const QMap<QString, Source> sources = learnerSources(row.id);
            for (const auto& [heading, source] : sources.asKeyValueRange())
                QTest::newRow(qPrintable(row.name + ' ' + heading))
                    << source << heading.section(u':', 0, 0);
        }
    }
    void theFormIsFoundByTrying() {
        QFETCH(Source, source);
        QFETCH(QString, keyword);
        QCOMPARE(Source::fromText(source.text).value().language, source.language);
        checkForm(source, keyword);
    }

    void eachFormHasItsKeywordAndItsText() {
        for (const InputForm form : allInputForms) {
            QCOMPARE(inputFormNamed(QString::fromUtf8(rowOf(form).keyword)), form);
            QVERIFY(!JudgeText::name(form).isEmpty());
        }
        const std::array puzzles{wikipedia, inkala};
        QCOMPARE(Program{}.inputFor(puzzles),
                 lineOf(wikipedia) + '\n' + lineOf(inkala) + "\nend\n");
        QVERIFY(Program{.input = InputForm::CountAndRows}.inputFor(puzzles).startsWith(
            "2\n530070000\n"));
        QVERIFY(Program{.input = InputForm::EulerFifty}.inputFor(puzzles).contains(
            "Grid 50\n800000000\n"));
    }

    void aCompileErrorIsShownAtTheLearnersLine() {
        for (const SourceLanguage language : {C, Python, Java, JavaScript}) {
            const Source source =
                learnerSource(language, "leetcode", "grid[cell] = digit", "grid[cell] = = digit");
            const NotRun notRun = refusalOf(source);
            QCOMPARE(notRun.cause, NotRun::Cause::NotBuilt);
            QCOMPARE(notRun.line(), lineWith(source, "= = digit"));
            QVERIFY(!notRun.buildError.message.isEmpty());
            const QString output = notRun.buildError.output;
            QVERIFY2(output.contains(source.name) && !output.contains("Main."), qPrintable(output));
        }
        QCOMPARE(refusalOf({.text = "int helper() { return 0; }\n"}).buildError.cause,
                 BuildError::Cause::NothingToStart);
    }

    void aMissingCompilerIsNamed() {
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", "/no/such/folder");
        const NotRun notRun = refusalOf(learnerSource(JavaScript, "leetcode"));
        qputenv("PATH", path);
        QCOMPARE(notRun.buildError.cause, BuildError::Cause::MissingTool);
        QVERIFY(JudgeText::describe(notRun).contains(QRegularExpression("node.*install")));
    }

    void aProgramThatNoFormSuitsIsNotBlamed() {
        const NotRun notRun =
            refusalOf({.text = "int main() { if (getchar() != '<') puts(\"Give me XML\"); }\n",
                       .language = C});
        QCOMPARE(notRun.cause, NotRun::Cause::NoInputFits);
        QCOMPARE(JudgeText::lastOutput(notRun), "Give me XML");
        QCOMPARE(refusalOf(learnerSource(Python, "count-rows"), InputForm::Lines).chosenForm,
                 InputForm::Lines);
        const NotRun missing = refusalOf(
            learnerSource(Python, "leetcode", "def fits", "import no_such_library\ndef fits"));
        QVERIFY(
            JudgeText::describe(missing).contains("line 1 with the error \"ModuleNotFoundError"));
    }

    void filesFromAnyEditorAreRead() {
        const QTemporaryDir folder;
        const QString text = "# 数独\n" + learnerSource(Python, "lines").text.trimmed();
        const QString path = folder.filePath("-my $(solver) {tool}.PY");
        const QByteArray utf16 =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text);
        for (const QByteArray& bytes : {"\xEF\xBB\xBF" + text.toUtf8().replace("\n", "\r\n"), utf16,
                                        text.toUtf8().replace('\n', '\r')}) {
            writeFile(path, bytes);
            QCOMPARE(std::get<Source>(Source::read(path)).text, text + '\n');
        }
        writeFile(path, "# coding: gbk\n" + text.toUtf8().replace("数独", "\xCA\xFD\xB6\xC0"));
        checkForm(std::get<Source>(Source::read(path)), "lines");
    }

    void nothingIsWrittenBesideTheSource() {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("work"));
        const QString whole = learnerSource(Python, "argument").text;
        const qsizetype main = whole.indexOf("with open");
        writeFile(folder.filePath("work/helper.py"), whole.left(main).toUtf8());
        const QString path = folder.filePath("work/solver.py");
        writeFile(path, QString("import sys\nfrom helper import solved\n" + whole.mid(main))
                            .replace("../output.txt", folder.filePath("output.txt"))
                            .toUtf8());
        checkForm(std::get<Source>(Source::read(path)), "argument");
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList{"work"});
        QCOMPARE(QDir(folder.filePath("work")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 (QStringList{"helper.py", "solver.py"}));
    }

    void foldersThatTheSourceNamesAreLeftAlone() {
        const QTemporaryDir folder;
        checkForm(learnerSource(Python, "lines", "while (line",
                                QString("import os\nos.chdir('%1')\nopen('a', 'w')\n"
                                        "home = '%1'\nopen(home + os.sep + 'b', 'w')\n"
                                        "open(f'%1/{3}', 'w')\nwhile (line")
                                    .arg(folder.path())),
                  "lines");
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void aCommandThatReadsItsInputGetsNoArguments() {
        const QTemporaryDir folder;
        const QString script =
            "import sys\nif sys.argv[2:]: open(sys.argv[1], 'w')\nprint(input())";
        const auto prepared =
            Submission{QStringList{"python3", "-c", script, folder.filePath("a")}}.prepare();
        QCOMPARE(std::get<Program>(prepared).input, InputForm::Lines);
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void aQuestionThatLowbitCannotAnswerIsNotAWrongAnswer() {
        const Source source =
            learnerSource(Python, "source: a question", "== \"yes\"", "== \"please\"");
        QCOMPARE(refusalOf(source).cause, NotRun::Cause::NoInputFits);
    }

    void installedLibrariesAreNotLearnersSolvers() {
        const QTemporaryDir folder;
        for (const char* path : {"a/solver.py", "a/env/pyvenv.cfg", "a/env/bin/tool.py",
                                 "b/solver.js", "b/node_modules/tool/index.js", ".git/hook.py"}) {
            QVERIFY(QDir().mkpath(QFileInfo(folder.filePath(path)).path()));
            writeFile(folder.filePath(path), "\n");
        }
        QCOMPARE(Source::filesIn(folder.path()),
                 (QStringList{folder.filePath("a/solver.py"), folder.filePath("b/solver.js")}));
    }

    void aPuzzleInAnArrayIsNotAProgram() {
        for (QDirIterator files(fixturePath("formats"), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            QVERIFY2(!Source::looksLikeProgram(QString::fromUtf8(contentsOf(files.next()))),
                     qPrintable(files.filePath()));
        QVERIFY(!Source::looksLikeProgram("board = ['" + lineOf(inkala) +
                                          "']\nfor row in board:\n    print(row)\n"));
    }

    void tablesOfTheSizeOfAGridAreNotBoards() {
        QStringList boxes;
        QStringList solution;
        for (const Cell cell : allCells) {
            boxes << QString::number(cell.row() / 3 * 3 + cell.column() / 3);
            solution << QString::number(inkalaSolved.digitAt(cell).value());
        }
        const QString text = "a = {" + boxes.join(u',') + "}; b = {" + solution.join(u',') +
                             "}; // \"" + lineOf(wikipedia) + "\"\nc = \"" + lineOf(inkala) + "\";";
        const std::vector<WrittenBoard> boards = WrittenBoard::allIn(CodeText(text, C));
        QCOMPARE(boards.size(), 1U);
        QCOMPARE(boards[0].puzzle, inkala);
    }

    void aProgramIsStoppedAtTheMemoryLimit() {
        if (!QFile::exists("/proc/thread-self/children"))
            QSKIP("Only Linux reports the memory of a process tree");
        const Run run =
            Run::of({"python3", "-c", "import time; a = b'x' * 99_000_000; time.sleep(99)"}, {},
                    Duration(90), neverCancelled, {.mostMemoryBytes = 50'000'000});
        QVERIFY(run.usedTooMuchMemory);
        QVERIFY(JudgeText::describe(Fault::in(run, {&inkala, 1}).value()).contains("memory"));
    }

    void aProgramCannotWriteAHugeFile() {
        if (!QFile::exists("/proc/self"))
            QSKIP("Windows has no limit on the size of a file");
        const QTemporaryDir folder;
        const Run run = Run::of({"python3", "-c", "open('big', 'w').truncate(1 << 30)"}, {},
                                Duration(60), neverCancelled, {.folder = folder.path()});
        QVERIFY(!run.endedWell());
        QCOMPARE(QFileInfo(folder.filePath("big")).size(), 0);
    }
};

LOWBIT_TEST(FormTest)
#include "form_test.moc"

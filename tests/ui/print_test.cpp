#include "tests/support/test_main.h"
#include "tests/support/window_fixture.h"
#include "ui/print/page_order.h"
#include "ui/print/print_preview.h"

#include <QCheckBox>
#include <QDesktopServices>
#include <QPrintDialog>
#include <QPrinter>
#include <QXmlStreamReader>

using namespace lowbit;

class PrintTest : public WindowFixture {
    Q_OBJECT

    /// Starts an export that runs until it is cancelled, and then reports success. A real export of
    /// a picture also reports success after it is cancelled, because it never checks for that.
    void startEndlessExport() const {
        const auto started = std::make_shared<std::atomic<bool>>();
        part<Exporter>().write(makeFile("old.txt", "old"),
                               [started](QIODevice& file, const Cancelled& cancelled) {
                                   for (*started = true; !cancelled();)
                                       QThread::msleep(1);
                                   return file.write("new") == 3;
                               });
        QTRY_VERIFY(*started);
    }

    void openCopies(int count) {
        open(makeFile("copies.txt", (lineOf(wikipedia) + '\n').repeated(count)));
    }

    /// Prints a booklet of four puzzles. `setUp` makes the choices of Qt's print dialog, and must
    /// choose a file, so that nothing is sent to a printer.
    void printFour(const std::function<void(QPrinter&)>& setUp) {
        openCopies(4);
        leaveDialogsOpen();
        trigger("Print a Booklet");
        QTest::keyClick(&part<PrintDialog>(), Qt::Key_Return);
        QTRY_VERIFY(window->findChild<QPrintDialog*>() != nullptr);
        auto& dialog = part<QPrintDialog>();
        setUp(*dialog.printer());
        dialog.done(QDialog::Accepted);
    }

    QUrl opened_;

public slots:
    void noteOpened(const QUrl& url) { opened_ = url; }

private slots:
    void theListsPrintButtonLeadsToABookletInAPdf() {
        openCopies(12);
        leaveDialogsOpen();
        clickButton("Print…");
        QVERIFY(button("A booklet of the whole list (12)")->isChecked());
        QTRY_SHOWS("Page 1 of 5");
        clickButton("Save PDF…");
        willAnswer(path("book.pdf"));
        QTRY_SHOWS("Saved book.pdf.");
        QCOMPARE(contentsOf(path("book.pdf")).count("/Type /Page\n"), 5);

        // When only one puzzle is printed, there is no title page and no page of solutions.
        press(Qt::CTRL | Qt::Key_P);
        QTRY_SHOWS("Page 1 of 5");
        button("The puzzle on the board")->click();
        QTRY_SHOWS("Page 1 of 1");
    }

    void thePreviewFollowsEveryChoice() {
        openCopies(12);
        leaveDialogsOpen();
        press(Qt::CTRL | Qt::Key_P);
        const PaperView& view = part<PaperView>();
        QTRY_VERIFY(!view.picture().isNull());
        QImage before = view.picture();
        clickButton("→");
        QTRY_SHOWS("Page 2 of 5");
        QTRY_VERIFY(view.picture() != before);
        before = view.picture();
        part<PrintDialog>().findChild<QComboBox*>()->setCurrentText("2");
        QTRY_SHOWS("Page 2 of 13");
        QTRY_VERIFY(view.picture() != before);
        part<PrintPreview>().turnTo(13);
        button("Solutions at the back")->click();
        QTRY_SHOWS("Page 7 of 7");
    }

    void aHugeListStartsWithTheBoardAndOffersItsFirstPuzzles() {
        openCopies(700);
        leaveDialogsOpen();
        press(Qt::CTRL | Qt::Key_P);
        QTRY_SHOWS("Page 1 of 1");
        button("A booklet of the whole list (the first 600 of 700)")->click();
        QTRY_SHOWS("Page 1 of 201");
    }

    void aSavedFileCanBeOpenedFromTheMessage() {
        QDesktopServices::setUrlHandler("file", this, "noteOpened");
        const auto unset = qScopeGuard([] { QDesktopServices::unsetUrlHandler("file"); });
        willAnswer(path("board.png"));
        trigger("Board as PNG");
        QTRY_SHOWS("Saved board.png.");
        clickButton("Open It");
        QCOMPARE(opened_, QUrl::fromLocalFile(path("board.png")));
    }

    void theRangeTheOrderAndTheCopiesAreHonoured() {
        QPrinter printer;
        printer.setOutputFileName(path("out.pdf"));
        QCOMPARE(takePageOrder(printer, 3), (std::vector{1, 2, 3}));
        printer.setPageRanges(QPageRanges::fromString("2,4-9"));
        printer.setPageOrder(QPrinter::LastPageFirst);
        QCOMPARE(takePageOrder(printer, 5), (std::vector{5, 4, 2}));
        printer.setCopyCount(2);
        printer.setCollateCopies(true);
        QCOMPARE(takePageOrder(printer, 4), (std::vector{4, 2, 4, 2}));
        printer.setCollateCopies(false);
        QCOMPARE(takePageOrder(printer, 4), (std::vector{4, 4, 2, 2}));
    }

    void printingToAFileTakesTheRangeAndAsksBeforeReplacing() {
        const QString file = makeFile("old.pdf", "precious");
        printFour([&](QPrinter& printer) {
            printer.setOutputFileName(file);
            printer.setFromTo(2, 2);
        });
        QTRY_SHOWS("old.pdf already exists");
        QCOMPARE(contentsOf(file), "precious");
        clickButton("Replace");
        QTRY_COMPARE(contentsOf(file).count("/Type /Page\n"), 1);
    }

    void aRangePastTheEndPrintsNothingAndSaysSo() {
        printFour([&](QPrinter& printer) {
            printer.setOutputFileName(path("out.pdf"));
            printer.setFromTo(7, 8);
        });
        QTRY_SHOWS("Nothing was printed, because the last page is page 3.");
        QVERIFY(!QFile::exists(path("out.pdf")));
    }

    void flawedPuzzlesAreNamedBeforeTheyArePrinted_data() {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<int>("pages");
        QTest::newRow("left out") << "Leave" << 1;
        QTest::newRow("included") << "Include" << 2;
    }

    void flawedPuzzlesAreNamedBeforeTheyArePrinted() {
        QFETCH(const QString, answer);
        QFETCH(const int, pages);
        open(makeFile("mixed.txt", lineOf(gridOf("11")) + '\n' + lineOf(impossible) + '\n' +
                                       lineOf(gridOf("1")) + '\n' +
                                       (lineOf(wikipedia) + '\n').repeated(4)));
        part<CollectionTable>().selectAll();
        willAnswer("");
        willAnswer(answer);
        willAnswer(path("mixed.pdf"));
        trigger("Print or Save as PDF");
        QVERIFY(questions.value(0).endsWith(
            "No. 1: Clashing clues\nNo. 2: No solution\nNo. 3: Several solutions"));
        QTRY_COMPARE(contentsOf(path("mixed.pdf")).count("/Type /Page\n"), pages);
    }

    void aSinglePuzzleWithNoSolutionIsNamedToo() {
        paste(lineOf(impossible));
        willAnswer("");
        willAnswer("Print It");
        willAnswer(path("one.pdf"));
        trigger("Print or Save as PDF");
        QTRY_VERIFY(QFile::exists(path("one.pdf")));
        QVERIFY(questions.value(0).endsWith("No solution"));
    }

    void printsACollectionWithSolutionsAtTheBack() {
        QByteArray text;
        for (int count = 0; count < 7; ++count)
            text += lineOf(wikipedia) + '\n';
        open(makeFile("seven.txt", text));
        part<CollectionTable>().selectAll();
        willAnswer("tick");
        willAnswer(path("seven.pdf"));
        trigger("Print or Save as PDF");
        QTRY_COMPARE(contentsOf(path("seven.pdf")).count("/Type /Page\n"), 4);

        QTRY_SHOWS("Saved seven.pdf.");
        willAnswer(""); // The choice of solutions is remembered.
        willAnswer(path("again.pdf"));
        trigger("Print or Save as PDF");
        QTRY_COMPARE(contentsOf(path("again.pdf")).count("/Type /Page\n"), 4);
    }

    void anSvgHoldsTheBoardsDigits() {
#ifdef QT_SVG_LIB
        paste(lineOf(inkala));
        willAnswer(path("board.svg"));
        trigger("Board as SVG");
        QTRY_SHOWS("Saved board.svg.");
        QString digits;
        for (QXmlStreamReader svg(contentsOf(path("board.svg"))); !svg.atEnd();)
            if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text")
                digits += svg.readElementText();
        const QString clues = lineOf(inkala).replace('.', "");
        QVERIFY2(digits.contains(clues), qPrintable(digits));
        QCOMPARE(digits.remove(clues),
                 "112233445566778899"); // The numbers of the rows and columns.
#else
        QSKIP("Built without Qt SVG");
#endif
    }

    void aFailedExportSaysWhy() {
        part<Exporter>().write(path("gone/board.png"),
                               [](QIODevice&, const Cancelled&) { return true; });
        QTRY_SHOWS("Could not save board.png: No such file or directory");
    }

    void aCancelledExportLeavesTheOldFile() {
        startEndlessExport();
        clickButton("Cancel");
        part<Exporter>().write(path("next.txt"), [](QIODevice&, const Cancelled&) { return true; });
        QTRY_SHOWS("Saved next.txt.");
        QCOMPARE(contentsOf(path("old.txt")), "old");
    }

    void anExportUnderWayIsNotDroppedInSilence() {
        startEndlessExport();
        trigger("Board as PNG");
        QTRY_SHOWS("Still writing old.txt");
        willAnswer("Keep");
        trigger("Quit");
        QVERIFY(window->isVisible());
        willAnswer("Quit");
        trigger("Quit");
        QVERIFY(!window->isVisible());
    }
};

LOWBIT_TEST(PrintTest)
#include "print_test.moc"

#include "tests/support/window_fixture.h"

#include <QXmlStreamReader>

using namespace lowbit;

class PrintTest : public WindowFixture {
    Q_OBJECT

    /// It claims success once cancelled, as a picture does that never looks.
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

private slots:
    void printsACollectionWithSolutionsAtTheBack() {
        QByteArray text;
        for (int count = 0; count < 7; ++count)
            text += lineOf(wikipedia) + '\n';
        open(makeFile("seven.txt", text));
        part<CollectionTable>().selectAll();
        willAnswer("tick");
        willAnswer(path("seven.pdf"));
        trigger("PDF");
        QTRY_COMPARE(contentsOf(path("seven.pdf")).count("/Type /Page\n"), 4);

        QTRY_SHOWS("Exported seven.pdf.");
        willAnswer(""); // The choice of solutions is remembered.
        willAnswer(path("again.pdf"));
        trigger("PDF");
        QTRY_COMPARE(contentsOf(path("again.pdf")).count("/Type /Page\n"), 4);
    }

    void anSvgHoldsTheBoardsDigits() {
#ifdef QT_SVG_LIB
        paste(lineOf(inkala));
        willAnswer(path("board.svg"));
        trigger("Board as SVG");
        QTRY_SHOWS("Exported board.svg.");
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
        QTRY_SHOWS("Exported next.txt.");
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

QTEST_MAIN(PrintTest)
#include "print_test.moc"

// Tests pictures of the grids that programs print as text.

#include "core/scan/scan.h"
#include "tests/support/drawn_photos.h"
#include "tests/support/test_main.h"

using namespace lowbit;

class TerminalPictureTest : public QObject {
    Q_OBJECT

    static ScanResult scanOf(const QString& text, int fontSize = 16) {
        return scan(
            *std::get<std::shared_ptr<const Photo>>(openPhoto(drawTerminal(text, fontSize))));
    }
    /// Replaces each # in the layout by the next cell of the grid.
    static QString printed(QString layout, const Grid& grid, char blank) {
        for (const char cell : grid.toLine())
            if (const qsizetype place = layout.indexOf('#'); place >= 0)
                layout[place] = QChar(cell == '.' ? blank : cell);
        return layout;
    }
    static QString inBands(const QString& row, const QString& rule) {
        const QString band = (row + '\n').repeated(3);
        return QStringList{band, band, band}.join(rule + '\n');
    }

private slots:
    void initTestCase() { REQUIRE_VISION(); }

    void aPrintedGridIsRead_data() {
        QTest::addColumn<QString>("layout");
        QTest::addColumn<char>("blank");
        QTest::addRow("only spaces") << QString("# # # # # # # # #\n").repeated(9) << '0';
        QTest::addRow("gaps between boxes") << inBands("# # #   # # #   # # #", "") << '.';
        QTest::addRow("bars between boxes")
            << inBands("# # # | # # # | # # #", "------+-------+------") << '0';
        QTest::addRow("a frame around each cell")
            << (QString("+---").repeated(9) + "+\n" + QString("| # ").repeated(9) + "|\n")
                   .repeated(9)
            << ' ';
        QTest::addRow("a list") << QString("[#, #, #, #, #, #, #, #, #]\n").repeated(9) << '0';
        QTest::addRow("numbered columns")
            << "  1 2 3   4 5 6   7 8 9\n+-------+-------+-------+\n" +
                   inBands("| # # # | # # # | # # # |", "+-------+-------+-------+")
            << '_';
    }
    void aPrintedGridIsRead() {
        QFETCH(QString, layout);
        QFETCH(char, blank);
        for (const auto& [grid, fontSize] : {std::pair(wikipedia, 14), {inkalaSolved, 22}}) {
            const auto found = accepted(scanOf(printed(layout, grid, blank), fontSize));
            QCOMPARE(found.value_or(Scan()).transcript.position, Position{grid});
        }
    }

    void aGridWithoutItsLastRowIsRefused() {
        const QString layout = QString("# # # # # # # # #\n").repeated(8);
        QVERIFY(!accepted(scanOf(printed(layout, wikipedia, '0'))));
        QVERIFY(!accepted(scanOf(printed("\n" + layout, wikipediaSolved, '0'))));
    }

    void aTableOfOtherNumbersIsRefused() {
        Random random(3);
        QString table;
        for (const Cell cell : allCells)
            table += QString::number(1 + random.below(9)) + (cell.column() == 8 ? '\n' : ' ');
        QVERIFY(!accepted(scanOf(table)));
    }
};

LOWBIT_TEST(TerminalPictureTest)
#include "terminal_picture_test.moc"

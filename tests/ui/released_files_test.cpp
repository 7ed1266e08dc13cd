// Tests that saved games and journals from earlier releases still open, with nothing lost.
// tests/fixtures/README.md says how each file was made.

#include "tests/support/test_main.h"
#include "tests/support/window_fixture.h"
#include "ui/journal/migration.h"

using namespace lowbit;

class ReleasedFilesTest : public WindowFixture {
    Q_OBJECT

    static JournalFolder copyOfJournal(const QString& fixture) {
        const QDir released(fixturePath("released/" + fixture));
        JournalFolder copy;
        copy.create();
        for (const QString& name : released.entryList(QDir::Files))
            if (!QFile::copy(released.filePath(name), copy.filePath(name)))
                qFatal("Cannot copy %s", qPrintable(name));
        return copy;
    }

    void restoreReleased(const QString& fixture) {
        copyOfJournal(fixture);
        openWindow();
        clickButton("Restore");
        QVERIFY(!visibleText().contains("damaged"));
    }

    static QString version1HashOf(const QByteArray& bytes) { return QString::number(qHash(bytes)); }

    static QByteArray firstReleasesSource() {
        return contentsOf(fixturePath("released/journal/source-5491015302268460322"));
    }

    /// Creates a journal as the first release would leave it after a crash, for set.sdm in the
    /// test's folder. `copy` is the journal's copy of that file, `sourceHash` is the hash recorded
    /// for the copy, and `fileHash` is the hash recorded for the file on disk. This format has no
    /// checksum, so the test can edit the journal's state.json.
    void abandonJournal(const QByteArray& copy, const QString& sourceHash,
                        const QString& fileHash) {
        const JournalFolder journal;
        QVERIFY(journal.create());
        QByteArray state = contentsOf(fixturePath("released/journal/state.json"));
        state.replace("/tmp/set.sdm", path("set.sdm").toUtf8())
            .replace("source-5491015302268460322", "source-" + sourceHash.toUtf8())
            .replace("\"5491015302268460322", '"' + fileHash.toUtf8());
        const QDir root(folder->path());
        makeFile(root.relativeFilePath(journal.filePath("state.json")), state);
        makeFile(root.relativeFilePath(journal.filePath("source-" + sourceHash)), copy);
    }

    std::vector<Grid> readablePuzzles() const {
        std::vector<Grid> puzzles;
        const Contents& contents = document().contents();
        for (const RecordIndex index : contents.indexes())
            if (contents.isReadable(index))
                puzzles.push_back(contents.record(index).puzzle.position.clues);
        return puzzles;
    }

    /// Returns the cell that the manual calls r<row>c<column>.
    static Cell at(int row, int column) { return {row - 1, column - 1}; }

    static DigitSet digits(std::initializer_list<int> values) {
        DigitSet set;
        for (const int value : values)
            set.insert(Digit(value));
        return set;
    }

    /// Returns the game in game-with-notes.sdk, by following what the player did.
    Puzzle gameWithNotes() const {
        Bookmark work;
        Notes& notes = work.notes;
        // The player wrote marks in row 1, and then made two entries that removed some of them.
        work.entries = Grid().with(at(2, 2), Digit(3)).with(at(3, 3), Digit(9));
        work.marks[at(1, 1)] = digits({8});
        notes.corners = {{at(1, 3), digits({8})}};
        notes.rubbedOut = {{at(1, 1), digits({3, 9})}, {at(1, 2), digits({9})}};
        notes.rubbedOutOfCorners = {{at(1, 3), digits({3})}};
        notes.emptied.insert(at(1, 2));
        // Row 8 got every colour, two coloured candidates, a strong link and a weak link.
        for (int column = 1; const Colour colour : allColours)
            notes.cellColours.insert(at(8, column++), colour);
        work.marks[at(8, 7)] = digits({1, 2, 4});
        work.marks[at(8, 8)] = digits({2, 4});
        notes.candidateColours.insert({at(8, 7), Digit(1)}, Colour::Blue);
        notes.candidateColours.insert({at(8, 7), Digit(2)}, Colour::Green);
        notes.links = {Link{{at(8, 8), Digit(2)}, {at(8, 7), Digit(2)}, true},
                       Link{{at(8, 7), Digit(4)}, {at(8, 8), Digit(4)}, false}};

        // Twice, the player set a bookmark and made an entry that removed marks in row 8.
        QList<Bookmark> bookmarks;
        for (const auto& [cell, digit] :
             {std::pair(at(9, 7), Digit(4)), std::pair(at(9, 8), Digit(2))}) {
            bookmarks << work;
            work.entries.set(cell, digit);
            for (const Cell peer : {at(8, 7), at(8, 8)}) {
                work.marks[peer].erase(digit);
                notes.rubbedOut[peer].insert(digit);
            }
        }
        notes.emptied.insert(at(8, 8));
        return {{generated, work.entries, work.marks},
                "Every note",
                std::chrono::seconds(73),
                notes,
                bookmarks};
    }

    const Grid generated =
        gridOf("....64.175......9424.5....8...6.8.........95.4..7.3....29..17...........1.6......");

private slots:
    void aGameSavedByTheFirstReleaseOpensWhole() {
        open(fixturePath("released/game.sdk"));
        Puzzle game{{gridOf("6..1....9.......47.4..3..5.8..5..7..5.....3.13.9.8...2...6....3..1.95."
                            ".....7.1..."),
                     gridOf(".85")},
                    "Monday 数独",
                    std::chrono::seconds(11)};
        game.position.marks[Cell(0, 4)] = {Digit(2), Digit(7)};
        QCOMPARE(document().puzzle(), game);
    }

    void aGameSavedAsANewFileOpensWhole() {
        open(fixturePath("released/game-typed.sdk"));
        Puzzle game{{generated, gridOf("8")}, {}, std::chrono::seconds(4)};
        game.position.marks[at(1, 2)] = digits({3, 9});
        QCOMPARE(document().puzzle(), game);
    }

    void aGameWithEveryKindOfNoteOpensWhole() {
        open(fixturePath("released/game-with-notes.sdk"));
        QCOMPARE(document().contents().size(), 1U);
        QCOMPARE(document().puzzle(), gameWithNotes());
    }

    void aJournalWithNotesAndBookmarksIsRestoredWhole() {
        restoreReleased("journal-with-notes");
        Puzzle game = gameWithNotes();
        game.position.entries.set(at(9, 9), Digit(5));
        game.played = std::chrono::seconds(77);
        QCOMPARE(document().name(), "every-note.sdk");
        QCOMPARE(document().puzzle(), game);
    }

    void aJournalOfTheFirstReleaseIsRestoredWhole() {
        restoreReleased("journal");
        QCOMPARE(document().name(), "set.sdm");
        QCOMPARE(shown(), gridOf("123"));
        const Grid third = gridOf(
            ".8.35...1.31.786.........2...4.8....6....4..93..7..2........93..9.8....4...5.7...");
        QCOMPARE(readablePuzzles(), (std::vector{gridOf("...1....9.......47.4..3..5.8..5..7..5....."
                                                        "3.13.9.8...2...6....3..1.95......7.1..."),
                                                 third,
                                                 gridOf(".5...96.24...2.1..8.3...7....28.4.1.....5."
                                                        ".....5....74.6..97........3.2....6....."),
                                                 gridOf("123")}));
        QCOMPARE(document().contents().record(2).puzzle,
                 (Puzzle{{third, gridOf("7")}, {}, std::chrono::seconds(2)}));
    }

    /// The journal is for a file of four lines. The release that wrote the journal read the second
    /// line as a comment. The user played the third line, a Sukaku, and removed the fourth line.
    void aJournalOfVersion1FindsItsRecordsAndItsSukakusRules() {
        restoreReleased("journal-with-checksum");
        QCOMPARE(readablePuzzles(), (std::vector{inkala, antiBruteForce, wikipedia}));
        QCOMPARE(document().contents().current, 2U);
        QCOMPARE(document().position().entries, Grid().with({1, 1}, Digit(7)));
        QVERIFY(document().position().excluded[Cell(0, 2)] == DigitSet{Digit(4)});
    }

    void aJournalWhoseNumbersAreInDoubtReplacesNoPuzzle() {
        const QByteArray source =
            lineOf(inkala) + "\n\n1...\n..2.\n.3..\n...4\n\n" + lineOf(wikipedia) + '\n';
        const Puzzle first{{inkala, gridOf(".1")}};
        const Puzzle last{{wikipedia, gridOf("..4")}};
        const JournalState state =
            withCurrentRecordNumbers({.format = JournalFormat::Version1WithChecksum,
                                      .changes = {{{0, first}, {2, last}}, {1}},
                                      .current = 2},
                                     source, neverCancelled);
        QCOMPARE(state.changes, (Changes{{{0, first}, {firstAdded, last}}, {}}));
        QVERIFY(!state.whole);
    }

    void version2DidNotCountOtherBoards() {
        const QByteArray source =
            lineOf(inkala) + "\n1..4.41.2..3.32. AAABCABBCCDBCDDD\n" + lineOf(wikipedia) + '\n';
        const Puzzle first{{inkala, gridOf(".1")}};
        const Puzzle last{{wikipedia, gridOf("..4")}};
        const JournalState state = withCurrentRecordNumbers(
            {.format = JournalFormat::Version2, .changes = {{{0, first}, {1, last}}, {}}}, source,
            neverCancelled);
        QCOMPARE(state.changes, (Changes{{{0, first}, {firstAdded, last}}, {}}));
    }

    void theFirstReleaseCountedASolutionAsARecord() {
        const QByteArray source = lineOf(inkala) + '\n' + lineOf(inkalaSolved) + '\n' +
                                  lineOf(wikipedia) + '\n' + lineOf(gridOf("123")) + '\n';
        const Puzzle first{{gridOf("4")}};
        const Puzzle second{{gridOf("5")}};
        const JournalState state =
            withCurrentRecordNumbers({.format = JournalFormat::Version1WithoutChecksum,
                                      .changes = {{{1, first}, {2, second}}, {3}},
                                      .current = 2},
                                     source, neverCancelled);
        QCOMPARE(state.changes, (Changes{{{1, second}, {firstAdded, first}}, {2}}));
        QCOMPARE(state.current, 1U);
    }

    void aJournalOfVersion1IsRestoredWhateverQHashGives_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("sourceHash");
        QTest::addColumn<QString>("fileHash");
        QTest::addColumn<bool>("asks");
        const QByteArray source = firstReleasesSource();
        const QByteArray other = source + "# a later line\n";
        const QString hash = version1HashOf(source);
        QTest::newRow("same qHash") << source << hash << hash << false;
        QTest::newRow("same qHash, saved since") << other << hash << version1HashOf(other) << false;
        QTest::newRow("same qHash, file changed") << other << hash << hash << true;
        QTest::newRow("other qHash") << source << "1" << "1" << false;
        QTest::newRow("other qHash, saved since") << other << "1" << "2" << true;
        QTest::newRow("other qHash, file changed") << other << "1" << "1" << true;
    }

    void aJournalOfVersion1IsRestoredWhateverQHashGives() {
        QFETCH(const QByteArray, file);
        QFETCH(const QString, sourceHash);
        QFETCH(const QString, fileHash);
        QFETCH(const bool, asks);
        makeFile("set.sdm", file);
        abandonJournal(firstReleasesSource(), sourceHash, fileHash);
        openWindow();
        clickButton("Restore");
        QVERIFY(!visibleText().contains("damaged"));
        QCOMPARE(readablePuzzles().size(), 4U);
        QCOMPARE(document().contents().storage.path, path("set.sdm"));
        QCOMPARE(changedOnDisk(document().contents().storage), asks);
    }

    void aDamagedCopyOfVersion1IsRepairedFromTheFile() {
        const QByteArray source = firstReleasesSource();
        makeFile("set.sdm", source);
        abandonJournal(source.left(150), version1HashOf(source), version1HashOf(source));
        openWindow();
        clickButton("Restore");
        QTRY_SHOWS("All your work is back.");
        QCOMPARE(document().source().bytes, source);
    }

    void aCopyOfVersion1ThatEndsInHalfAPuzzleIsSalvaged() {
        abandonJournal(firstReleasesSource().chopped(40), "1", "1");
        openWindow();
        clickButton("Restore");
        QTRY_SHOWS("is damaged");
        QVERIFY(document().contents().storage.path.isEmpty());
    }

    void aDamagedCopyOfVersion1NeverReplacesTheFileUnasked_data() {
        QTest::addColumn<bool>("qHashAgrees");
        QTest::newRow("same qHash") << true;
        QTest::newRow("other qHash") << false;
    }

    void aDamagedCopyOfVersion1NeverReplacesTheFileUnasked() {
        QFETCH(const bool, qHashAgrees);
        const QByteArray source = firstReleasesSource();
        const QByteArray saved = source + "# a later line\n";
        makeFile("set.sdm", saved);
        // The journal's copy of the file lacks only its last line, so every puzzle that the journal
        // changes is still in the copy.
        abandonJournal(source.chopped(82), qHashAgrees ? version1HashOf(source) : "1",
                       qHashAgrees ? version1HashOf(saved) : "2");
        openWindow();
        clickButton("Restore");
        const Storage storage = document().contents().storage;
        QVERIFY(qHashAgrees ? storage.path.isEmpty() : changedOnDisk(storage));
    }
};

LOWBIT_TEST(ReleasedFilesTest)
#include "released_files_test.moc"

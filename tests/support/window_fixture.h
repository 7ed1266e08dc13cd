#pragma once

#include "tests/support/puzzles.h"
#include "ui/jobs/settings.h"
#include "ui/window/main_window.h"
#include "ui/window/workbench.h"

#include <QMenu>
#include <QTemporaryDir>

namespace lowbit {

/// Gives each test a new window, with its own settings and files. The helper functions use the
/// window as a person would.
class WindowFixture : public QObject {
    Q_OBJECT

public:
    void openWindow();

    /// Returns the window's only object of this class.
    template <typename Part>
    Part& part() const {
        return *window->findChild<Part*>();
    }
    Document& document() const { return part<Document>(); }
    BoardView& board() const { return part<BoardView>(); }
    Grid shown() const { return board().scene().digits(); }

    const CellLook& look(Cell cell) const { return board().scene().cells[cell]; }

    /// Returns the painted colour of the board's middle cell.
    QColor paper() const {
        return board().viewport()->grab().toImage().pixelColor(board().viewport()->rect().center());
    }

    /// Waits until every answer from willAnswer() has been given, and no file is being opened,
    /// saved or recovered. open(), press(), trigger() and clickButton() all call this function at
    /// their end.
    void waitForFiles() const;
    /// Waits until no widget is being laid out, moved or resized any more.
    static void waitForLayout();
    void open(const QString& path) const;
    void type(const QString& text) const;
    void press(QKeyCombination keys) const;
    void paste(const QByteArray& text) const;
    /// Drags the data onto the window, and lets go of it.
    void drop(const QMimeData& data) const;
    /// Pastes the puzzle and goes to Play.
    void play(const Grid& puzzle) const {
        paste(lineOf(puzzle));
        press(Qt::CTRL | Qt::Key_2);
    }
    void click(Cell cell) const;
    /// Returns the menu item that has this text, ignoring "&", "…" and a remark in brackets.
    QAction* action(const QString& text) const;
    void trigger(const QString& text) const;
    /// Returns the visible button that has this text, or null.
    QAbstractButton* button(const QString& text) const;
    void clickButton(const QString& text) const;
    /// Returns the text of every visible label.
    QString visibleText() const;

    QString path(const QString& name) const { return folder->filePath(name); }
    QString makeFile(const QString& name, const QByteArray& bytes) const;
    /// Queues the answer to the next dialog. The answer is the start of a button's text, a path,
    /// text to type, or "tick" for a check box. `meanwhile` is called while that dialog is open.
    void willAnswer(const QString& answer, const Continuation& meanwhile = {}) {
        answers_ << Reply{answer, meanwhile};
    }

    /// Stops the fixture from answering dialogs, so that the test can use them itself.
    void leaveDialogsOpen() { leavesDialogs_ = true; }

    std::unique_ptr<QTemporaryDir> folder;
    std::unique_ptr<MainWindow> window;
    QStringList questions; ///< The text of each message box so far.

protected:
    void timerEvent(QTimerEvent* event) override;

private slots:
    void init();
    void cleanup();

private:
    QList<Reply> answers_;
    bool leavesDialogs_ = false;
    int timer_ = 0;
    int surprises_ = 0;
};

} // namespace lowbit

/// Waits until some visible label holds the text.
#define QTRY_SHOWS(text)                                                                           \
    QTRY_VERIFY2_WITH_TIMEOUT(visibleText().contains(text), qPrintable(visibleText()), 8000)

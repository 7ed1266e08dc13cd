#pragma once

#include "tests/support/puzzles.h"
#include "ui/window/main_window.h"

#include <QTemporaryDir>

namespace lowbit {

/// A fresh window for each test, with settings and files of its own, driven as a person would.
class WindowFixture : public QObject {
    Q_OBJECT

public:
    void openWindow();

    Workbench& bench() const { return window->bench(); }
    Document& document() const { return bench().document; }
    BoardView& board() const { return bench().stage->board(); }
    Grid shown() const { return board().scene().digits(); }

    /// The colour of the middle cell, as painted.
    QColor paper() const {
        return board().viewport()->grab().toImage().pixelColor(board().viewport()->rect().center());
    }

    void type(const QString& text) const;
    void press(QKeyCombination keys) const;
    void paste(const QByteArray& text) const;
    void click(Cell cell) const;
    /// The action whose text, without its mnemonic and ellipsis, is this.
    QAction* action(const QString& text) const;
    void clickButton(const QString& text) const;
    /// The text of every visible label.
    QString visibleText() const;

    QString path(const QString& name) const { return folder->filePath(name); }
    QString makeFile(const QString& name, const QByteArray& bytes) const;
    /// Queues the answer to the next dialog: the start of a button's text, a path, typed text, or
    /// "tick".
    void willAnswer(const QString& answer) { answers_ << answer; }

    std::unique_ptr<QTemporaryDir> folder;
    std::unique_ptr<MainWindow> window;
    QStringList questions; ///< The text of each message box so far.

protected:
    void timerEvent(QTimerEvent* event) override;

private slots:
    void init();
    void cleanup();

private:
    QStringList answers_;
    int timer_ = 0;
    int surprises_ = 0;
};

} // namespace lowbit

/// Waits until some visible label holds the text.
#define QTRY_SHOWS(text)                                                                           \
    QTRY_VERIFY2_WITH_TIMEOUT(visibleText().contains(text), qPrintable(visibleText()), 8000)

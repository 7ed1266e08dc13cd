#include "ui/mend/mend_window.h"

#include "core/formats/line_ends.h"
#include "core/formats/writer.h"
#include "core/wording/board_text.h"
#include "core/wording/file_text.h"
#include "ui/parts/actions.h"
#include "ui/theme/fonts.h"

#include <QDialogButtonBox>
#include <QStringConverter>
#include <QTextStream>

namespace lowbit {

MendWindow::MendWindow(const QByteArray& text, const QString& name, QWidget* window)
    : QDialog(window), original_(text), editor_(new SourceEditor(QTextStream(text).readAll())),
      row_(makeRow({editor_})) {
    setWindowTitle(tr("Mend %1").arg(name));

    status_->setFont(scaledFont(font(), 1.05, QFont::DemiBold));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    buttons->addButton(open_, QDialogButtonBox::AcceptRole);
    addAction(makeAction(this, {}, Qt::CTRL | Qt::Key_Return, [this] { open_->click(); }));
    open_->setToolTip(QKeySequence(Qt::CTRL | Qt::Key_Return).toString(QKeySequence::NativeText));
    QHBoxLayout* footer = makeRow({makeParagraph(tr("Change the text here, and the board follows. "
                                                    "The file is not changed until you save.")),
                                   buttons});
    footer->setStretch(0, 1);
    row_->setSpacing(12);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 14, 16, 14);
    column->setSpacing(10);
    column->addWidget(status_);
    column->addLayout(row_, 1);
    column->addLayout(footer);
    // If the text has long lines, such as a puzzle of 81 characters, make the editor wider so that
    // the lines fit without scrolling.
    const bool hasLongLine = std::ranges::any_of(
        text.split('\n'), [](const QByteArray& line) { return line.size() > 60; });
    row_->setStretch(0, hasLongLine ? 6 : 3);
    resize(QSize(digitsWide(*this, hasLongLine ? 150 : 115), 29 * fontMetrics().lineSpacing())
               .boundedTo(window->size()));
    editor_->setFocus();

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(open_, &QPushButton::clicked, this, [this] {
        accept();
        emit mended(bytes());
    });
    connect(editor_, &QPlainTextEdit::textChanged, this, &MendWindow::readAgain);
    readAgain();
}

void MendWindow::readAgain() {
    job_.start([text = editor_->toPlainText().toUtf8()](
                   const Cancelled& cancelled) { return ReadPreview::of(text, cancelled); },
               [this](const ReadPreview& preview) { showPreview(preview); });
}

void MendWindow::showPreview(const ReadPreview& preview) {
    editor_->setPreview(preview);
    if (boards_ == nullptr)
        editor_->goToFault(preview.error ? preview.error->text : QString());
    const bool clashes = !preview.shown.digits().clashes().empty();
    QString cause = preview.error ? FileText::describe(*preview.error) : QString();
    status_->setText(preview.error ? "✗ " + cause.replace(0, 1, cause.left(1).toUpper())
                     : clashes     ? tr("It can be read, but its clues clash")
                     : preview.puzzles == 1
                         ? tr("✓ It reads as one puzzle")
                         : tr("✓ It reads as %1 puzzles").arg(BoardText::number(preview.puzzles)));
    setTone(status_, preview.error ? Tone::Danger : clashes ? Tone::Warning : Tone::Success);
    editor_->setAccessibleDescription(status_->text());
    open_->setEnabled(preview.puzzles > 0);

    delete std::exchange(boards_, new QWidget);
    boards_->setLayout(makeRow({}));
    row_->addWidget(boards_, preview.choices.size() > 1 ? 5 : 2);
    if (preview.choices.empty())
        addBoard(preview.shown, tr("The puzzle as it is read"), nullptr);
    for (const ReadPreview::Choice& choice : preview.choices) {
        QByteArray text;
        for (const Record& record : choice.records)
            text += write(record.puzzle, Layout::Sdk) + '\n';
        auto* button = new QPushButton(tr("Read as \"%1\"").arg(choice.layout));
        connect(button, &QPushButton::clicked, this, [this, text] {
            accept();
            emit readingChosen(text);
        });
        const Position& position = choice.records.front().puzzle.position;
        const QString caption =
            position.clues.clashes().empty() ? tr("%1 clues") : tr("%1 clues, which clash");
        addBoard(position, caption.arg(position.clues.filled().size()), button);
    }
}

void MendWindow::addBoard(const Position& position, const QString& name, QWidget* button) {
    auto* board = new BoardPreview;
    board->setScene(Scene::of(position));
    board->setAccessibleName(name);
    board->setAccessibleDescription(QString::fromStdString(position.digits().toLine()));
    auto* column = new QVBoxLayout;
    column->addWidget(board, 1);
    if (button != nullptr) {
        column->addWidget(makeLabel(name, Tone::Muted), 0, Qt::AlignHCenter);
        column->addWidget(button);
    }
    static_cast<QBoxLayout*>(boards_->layout())->addLayout(column, 1);
}

QByteArray MendWindow::bytes() const {
    const QString before = QTextStream(original_).readAll();
    const QByteArray lineEnd = before.contains("\r\n")  ? "\r\n"
                               : before.contains(u'\r') ? "\r"
                                                        : "\n";
    const QStringList lines = editor_->toPlainText().split(u'\n');
    if (const auto encoding = QStringConverter::encodingForData(original_))
        return QStringEncoder(*encoding, QStringConverter::Flag::WriteBom)(lines.join(lineEnd));
    // A line that nobody changed keeps its bytes, even if they are not UTF-8.
    QHash<QString, QByteArray> unchanged;
    for (QByteArrayView rest = original_; !rest.isEmpty();) {
        const QByteArrayView line = firstLineOf(rest);
        unchanged.insert(QString::fromUtf8(line), line.toByteArray());
        rest = afterLine(rest, line.size());
    }
    QByteArrayList result;
    for (const QString& line : lines)
        result << unchanged.value(line, line.toUtf8());
    return result.join(lineEnd);
}

} // namespace lowbit

#include "ui/judge/run_view.h"

#include "ui/parts/actions.h"
#include "ui/theme/fonts.h"

#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>

namespace lowbit {
namespace {

constexpr qsizetype partSize = 16 << 10;

} // namespace

StreamPane::StreamPane(const QString& title, const QString& copyText) : text_(new TextPane(title)) {
    text_->setProperty("role", "stream");
    text_->setWordWrapMode(QTextOption::WrapAnywhere);
    text_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    text_->setPlaceholderText(tr("Nothing"));
    part_->setAccessibleName(tr("Part of the text"));
    part_->setPrefix(tr("Part "));
    part_->setWrapping(true);
    connect(part_, &QSpinBox::valueChanged, this, &StreamPane::showPart);
    QAction* copy = makeAction(this, copyText, {}, [this] {
        QGuiApplication::clipboard()->setText(QString::fromUtf8(bytes_));
    });
    QLabel* heading = makeLabel(title);
    heading->setFont(scaledFont(font(), 1, QFont::DemiBold));
    heading->setMinimumHeight(part_->sizeHint().height());
    QVBoxLayout* column = makeStack({text_});
    column->setSpacing(3);
    column->insertLayout(0, makeRow({heading, nullptr, part_, makeButton(copy, ButtonRole::Link)}));
    setLayout(column);
    part_->hide();
}

void StreamPane::setBytes(const QByteArray& bytes) {
    if (std::exchange(bytes_, bytes) == bytes)
        return;
    const auto parts = static_cast<int>(1 + (bytes.size() - 1) / partSize);
    const QSignalBlocker quiet(part_);
    part_->setRange(1, parts);
    part_->setValue(1);
    part_->setSuffix(tr(" of %1").arg(parts));
    part_->setVisible(parts > 1);
    showPart();
}

/// Returns where a part begins. If possible, that is the start of a line. Parts count from 0.
qsizetype StreamPane::startOf(qsizetype part) const {
    constexpr qsizetype longestWholeLine = 1000;
    const qsizetype start = std::min(part * partSize, bytes_.size());
    return part == 0 ? 0 : start + 1 + bytes_.mid(start, longestWholeLine).indexOf('\n');
}

void StreamPane::showPart() {
    const qsizetype start = startOf(part_->value() - 1);
    text_->setPlainText(QString::fromUtf8(bytes_.mid(start, startOf(part_->value()) - start)));
}

RunView::RunView() {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(6, 2, 0, 2);
    grid->setHorizontalSpacing(10);
    grid->addWidget(input_, 0, 0);
    grid->addWidget(output_, 0, 1);
    grid->addWidget(expected_, 0, 2);
    grid->addWidget(errors_, 1, 0, 1, 3);
}

void RunView::setRun(const QByteArray& input, const Run& run, const QByteArray& expected) {
    const QByteArray errors = run.errors.endsWith(run.lastErrors)
                                  ? run.errors
                                  : (run.errors + "\n…\n" + run.lastErrors).trimmed();
    input_->setBytes(input);
    output_->setBytes(run.output);
    errors_->setBytes(errors);
    expected_->setBytes(expected);
    expected_->setVisible(!expected.isEmpty());
    const bool hasRun = !input.isEmpty() || !run.output.isEmpty();
    input_->setVisible(hasRun);
    output_->setVisible(hasRun);
    errors_->setVisible(!errors.isEmpty() || !hasRun);
}

} // namespace lowbit

#include "ui/search/step_range.h"

#include "core/wording/board_text.h"

#include <QLineEdit>
#include <QRegularExpression>

namespace lowbit {

std::optional<StepCount> stepNumberIn(QString text) {
    static const QRegularExpression separators(R"([,.'_\s\x{A0}\x{202F}](?=\d{3}))");
    bool isNumber = false;
    const StepCount step = text.remove(separators).toULongLong(&isNumber);
    return isNumber ? std::optional(step) : std::nullopt;
}

StepRangeDialog::StepRangeDialog(StepRange suggestion, StepCount length, QWidget* parent)
    : FormDialog(parent, tr("Export Steps")), length_(length),
      first_(add<QLineEdit>(tr("&First step:"))), last_(add<QLineEdit>(tr("&Last step:"))) {
    first_->setText(QString::number(suggestion.first));
    last_->setText(QString::number(suggestion.last));
    addNote(tr("One step a line, up to %1 of them.").arg(BoardText::number(maxExportedSteps)));
    if (length != endlessSteps)
        addNote(tr("This search ends at step %1.").arg(BoardText::number(length)));
    setAcceptable(range().has_value());
    for (QLineEdit* field : {first_, last_})
        connect(field, &QLineEdit::textChanged, this,
                [this] { setAcceptable(range().has_value()); });
}

std::optional<StepRange> StepRangeDialog::range() const {
    const auto first = stepNumberIn(first_->text());
    const auto last = stepNumberIn(last_->text());
    if (!first || !last || *first == 0 || *first > length_ || *last < *first ||
        *last - *first >= maxExportedSteps)
        return std::nullopt;
    return StepRange{*first, *last};
}

} // namespace lowbit

#include "ui/print/print_preview.h"

#include "ui/parts/announcement.h"
#include "ui/parts/widgets.h"

#include <QPushButton>

namespace lowbit {

PrintPreview::PrintPreview()
    : previous_(new QPushButton("←")), next_(new QPushButton("→")), place_(makeLabel()) {
    const auto setUp = [this](QPushButton* button, const QString& name, Qt::Key key, int step) {
        button->setAccessibleName(name);
        button->setShortcut(key);
        button->setToolTip(name + " (" + button->shortcut().toString(QKeySequence::NativeText) +
                           ')');
        button->setAutoDefault(false);
        button->setAutoRepeat(true);
        connect(button, &QPushButton::clicked, this, [this, step] { turnTo(page_ + step); });
    };
    setUp(previous_, tr("Previous page"), Qt::Key_PageUp, -1);
    setUp(next_, tr("Next page"), Qt::Key_PageDown, 1);
    place_->setAlignment(Qt::AlignCenter);
    place_->setMinimumWidth(digitsWide(*this, 18));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(view_, 1);
    column->addLayout(makeRow({nullptr, previous_, place_, next_, nullptr}));
}

void PrintPreview::setRequest(BookletRequest request) {
    request_ = std::move(request);
    std::erase_if(request_.puzzles, [this](const BookletRequest::Item& item) {
        return !request_.contents.isReadable(item.record);
    });
    turnTo(page_);
}

void PrintPreview::turnTo(int page) {
    const int count = std::max(1, request_.options.pageCount(request_.puzzles.size()));
    page_ = std::clamp(page, 1, count);
    previous_->setEnabled(page_ > 1);
    next_->setEnabled(page_ < count);
    place_->setText(request_.puzzles.empty() ? tr("Nothing to print")
                                             : tr("Page %1 of %2").arg(page_).arg(count));
    announce(*place_, place_->text());
    view_->showPage(request_, page_);
}

} // namespace lowbit

#include "ui/course/lesson_view.h"

#include "ui/code/code_pane.h"
#include "ui/code/line_words.h"
#include "ui/course/frame_words.h"
#include "ui/parts/announcement.h"
#include "ui/parts/text_area.h"
#include "ui/theme/fonts.h"

namespace lowbit {

LessonView::LessonView(CourseState& state)
    : state_(&state), caption_(makeParagraph({}, Tone::Plain)),
      captionArea_(new TextArea({caption_}, 110)) {
    auto* languages = new QVBoxLayout;
    const auto choose = [this](int choice) {
        language_ = static_cast<Language>(choice);
        refresh();
    };
    for (QAction* action :
         makeChoices(this, {"C++", "Python"}, static_cast<int>(language_), choose))
        languages->addWidget(makeButton(action, ButtonRole::Tab));
    languages->addStretch();
    QHBoxLayout* row = makeRow({new CodePane(code_)});
    row->setStretch(0, 1);
    row->addLayout(languages);
    codePage_->setLayout(row);
    connect(code_, &ListingView::lineClicked, this, [this](Phase line) {
        state_->apply([line](LessonPlayer& player) { player.switchOff(line); });
    });

    for (QWidget* view :
         std::initializer_list<QWidget*>{nothing_, tree_, codePage_, bits_, queue_, matrix_})
        views_->addWidget(view);
    bits_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    bits_->setFont(scaledFont(font(), 1.3));
    column()->setContentsMargins(14, 8, 12, 6);
    column()->setSpacing(4);
    column()->addWidget(captionArea_);
    column()->addLayout(views_, 1);
}

void LessonView::refresh() {
    const LessonPlayer& player = state_->player();
    views_->setCurrentWidget(refreshView(player));
    captionArea_->setVisible(player.frameCount() > 1 &&
                             player.stage() >= LessonPlayer::Stage::Watching);
    caption_->setText(FrameWords::caption(player));
    if (player.frameIndex() > 0)
        announce(*this, caption_->text());
    else
        setAccessibleName({});
}

QWidget* LessonView::refreshView(const LessonPlayer& player) {
    using enum LessonPage::View;
    const LessonPage& page = player.page();
    const PageFrame& frame = player.frame();
    const Search& search = frame.moment.search();
    switch (page.view) {
    case None:
        break;
    case Tree:
        tree_->setTree(WholeTree::of(Search(page.puzzle, page.strategy, page.goal)), search.board(),
                       frame.moment.number());
        return tree_;
    case PlainCode:
    case BitmaskCode:
        refreshCode(player);
        return codePage_;
    case Masks:
    case Lowbit: {
        const Cell cell = page.marked.value();
        BitTable table = page.view == Masks
                             ? BitTable::ofCell(search, cell)
                             : BitTable::ofLowbit(search.candidates(cell), search.board());
        if (player.openQuestion() != nullptr)
            table.rows.pop_back(); // That row is the answer.
        bits_->setTable(table);
        return bits_;
    }
    case Queue:
        queue_->setPropagation(Propagation::of(search), frame.substep);
        return queue_;
    case Matrix: {
        CoverMatrix matrix = CoverMatrix::of(frame.moment, frame.substep);
        if (player.openQuestion() != nullptr || (player.frameCount() == 1 && !page.question))
            matrix.next.reset();
        matrix_->setMatrix(std::move(matrix));
        return matrix_;
    }
    }
    return nothing_;
}

void LessonView::refreshCode(const LessonPlayer& player) {
    const LessonPage& page = player.page();
    const PageFrame& frame = player.frame();
    code_->setLines(
        shownListing(page.strategy, language_, page.puzzle.board(), page.style(), page.goal));
    ListingView::Marks marks;
    if (player.stage() == LessonPlayer::Stage::SwitchingOff) {
        marks.highlighted = page.switchedOff;
    } else if (frame.broken) {
        marks.switchedOff = page.switchedOff;
        if (player.frameIndex() > 0 && !frame.brokenEnd)
            marks.highlighted = frame.broken->phase;
    } else if (player.frameCount() > 1 || page.step > 0) {
        marks.highlighted = frame.line.phase;
        marks.values = LineWords::values(callStack(frame.moment, frame.line).back(),
                                         page.puzzle.board(), page.style());
    }
    code_->setMarks(marks);
}

} // namespace lowbit

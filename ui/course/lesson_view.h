#pragma once

#include "ui/code/bit_view.h"
#include "ui/code/listing_view.h"
#include "ui/code/matrix_view.h"
#include "ui/code/queue_view.h"
#include "ui/course/course_state.h"
#include "ui/course/whole_tree_view.h"
#include "ui/parts/widgets.h"

#include <QStackedLayout>

namespace lowbit {

/// The card below a lesson's text. It holds the one view that the page needs, and a sentence about
/// the last step.
class LessonView : public Card {
    Q_OBJECT

public:
    explicit LessonView(CourseState& state);

    void refresh();

private:
    QWidget* refreshView(const LessonPlayer& player);
    void refreshCode(const LessonPlayer& player);

    CourseState* state_;
    Language language_ = Language::Python;
    QStackedLayout* views_ = new QStackedLayout;
    QWidget* nothing_ = new QWidget;
    WholeTreeView* tree_ = new WholeTreeView;
    ListingView* code_ = new ListingView;
    QWidget* codePage_ = new QWidget;
    BitView* bits_ = new BitView;
    QueueView* queue_ = new QueueView;
    MatrixView* matrix_ = new MatrixView;
    QLabel* caption_;
    QWidget* captionArea_;
};

} // namespace lowbit

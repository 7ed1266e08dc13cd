#include "ui/code/queue_view.h"

#include "core/wording/propagation_text.h"
#include "ui/parts/widgets.h"

#include <QListView>

namespace lowbit {
namespace {

QVBoxLayout* makeList(const QString& title, QStringListModel& model) {
    auto* list = new QListView;
    list->setProperty("role", "list");
    list->setProperty("dense", true);
    list->setAccessibleName(title);
    list->setEditTriggers(QListView::NoEditTriggers);
    list->setFocusPolicy(Qt::TabFocus);
    list->setUniformItemSizes(true);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    list->setModel(&model);
    QObject::connect(&model, &QAbstractItemModel::modelReset, list,
                     [list, &model] { list->setCurrentIndex(model.index(0)); });
    QVBoxLayout* column = makeStack({makeLabel(title, Tone::Muted), list});
    column->setSpacing(2);
    return column;
}

} // namespace

QueueView::QueueView() {
    QHBoxLayout* row = makeRow({});
    row->addLayout(makeList(tr("Queue, next first"), waiting_), 2);
    row->addLayout(makeList(tr("Revisions, newest first"), revised_), 3);
    setLayout(row);
    setMinimumHeight(4 * fontMetrics().lineSpacing());
}

void QueueView::setPropagation(const Propagation& propagation, std::size_t done) {
    QStringList waiting;
    for (const Propagation::Arc arc : propagation.queueAfter(done))
        waiting << PropagationText::name(arc);
    QStringList revised;
    for (const Propagation::Revision& revision : std::span(propagation.revisions).first(done))
        revised.prepend(PropagationText::summary(revision, propagation.board));
    waiting_.setStringList(waiting.isEmpty() ? QStringList{tr("(empty)")} : waiting);
    revised_.setStringList(revised);
}

} // namespace lowbit

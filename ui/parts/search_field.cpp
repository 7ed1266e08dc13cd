#include "ui/parts/search_field.h"

#include "ui/parts/announcement.h"

#include <QAbstractItemView>
#include <QCoreApplication>
#include <QKeyEvent>

namespace lowbit {

SearchField::SearchField(const QString& name, QAbstractItemView& results) : results_(&results) {
    setPlaceholderText(name);
    setAccessibleName(name);
}

void SearchField::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        QCoreApplication::sendEvent(results_, event);
        announce(*results_, results_->currentIndex().data().toString());
        break;
    default:
        QLineEdit::keyPressEvent(event);
    }
}

} // namespace lowbit

#pragma once

#include <QLineEdit>

class QAbstractItemView;

namespace lowbit {

/// A text field above a list of results. The Up and Down keys move through the list while the
/// keyboard focus stays in the field, so the person can go on typing.
class SearchField : public QLineEdit {
public:
    /// `name` is shown while the field is empty, and is read out by screen readers.
    SearchField(const QString& name, QAbstractItemView& results);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QAbstractItemView* results_;
};

} // namespace lowbit

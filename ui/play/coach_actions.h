#pragma once

#include "ui/board/mode.h"
#include "ui/play/coach.h"

namespace lowbit {

/// The questions that a player can put to the coach, and what they can do with its answer.
class CoachActions : public QObject {
    Q_OBJECT

public:
    CoachActions(Coach& coach, BoardModel& board, Mode& mode);

    QList<QAction*> questions; ///< Hint first.
    QAction* apply = nullptr;
    QAction* learn = nullptr;
    QAction* previous = nullptr;
    QAction* next = nullptr;
    QAction* cancel = nullptr;
    QAction* search = nullptr;
    QAction* another = nullptr;

    /// Hint, Check and Apply Step.
    QList<QAction*> commonest() const { return questions.first(2) + QList{apply}; }
    QList<QAction*> aboutSteps() const {
        return questions.sliced(2) + QList{previous, next, learn, cancel, search};
    }

signals:
    void asked();
    void neighbourWanted(bool after);
    void searchWanted();
    void manualWanted(lowbit::Technique technique);
    void practiceWanted(lowbit::Technique technique);

private:
    void refresh();

    Coach* coach_;
};

} // namespace lowbit

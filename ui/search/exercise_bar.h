#pragma once

#include "ui/parts/widgets.h"
#include "ui/search/exercise.h"

namespace lowbit {

/// What an exercise has to say. It shows while the exercise is on.
class ExerciseBar : public QFrame {
    Q_OBJECT

public:
    explicit ExerciseBar(Exercise& exercise);
};

} // namespace lowbit

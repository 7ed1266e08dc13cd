#pragma once

#include "ui/parts/widgets.h"
#include "ui/search/exercise.h"

namespace lowbit {

/// A banner with an exercise's text and its button. It is visible only while the exercise is on.
class ExerciseBar : public QFrame {
    Q_OBJECT

public:
    /// The bar keeps room for a text of this many characters.
    ExerciseBar(Exercise& exercise, int characters);
};

} // namespace lowbit

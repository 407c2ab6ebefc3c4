// Each section prints the numbers of a group of claims, and saves its figures.
#pragma once
#include "study.hpp"

namespace reproduce {

void geometry(study& work);
void expanders(study& work);
void small_social(study& work);
void large_social(study& work);
void whiskers(study& work);
void cores(study& work);
void theorem(study& work);
void models(study& work);
void forest_fires(study& work);
void seeds(study& work);
void known_groups(study& work);
void coherence(study& work);
void email_tree(study& work);
void coauthor_trees(study& work);

}  // namespace reproduce

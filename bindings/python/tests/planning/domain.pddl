; A disk rests on a disk or on a peg's floor, and can go on whatever holds it.
(define (domain towers)
  (:requirements :strips)
  (:predicates (free ?place) (rests ?disk ?place) (holds ?place ?disk))
  (:action move
    :parameters (?disk ?old ?new)
    :precondition (and (free ?disk) (rests ?disk ?old) (free ?new) (holds ?new ?disk))
    :effect (and (rests ?disk ?new) (free ?old) (not (rests ?disk ?old)) (not (free ?new)))))
